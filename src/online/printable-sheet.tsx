import { Printer, X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import { formatCnpj } from '@/domain/formats/cnpj';
import type { Sheet } from '@/domain/formats/sheet';
import { company, logo } from '@/domain/site/content/brand';
import { useDocument } from '@/store/documents/use-document';
import { Button, IconButton } from '@/ui/button';

/** The dialog locks the page's scrolling, which would cut the print at its first page. */
const ON_PAPER = `
@page { size: A4; margin: 16mm }
@media print {
  body > :not([data-sheet]) { display: none !important }
  html body[data-scroll-locked] { overflow: visible !important; margin: 0 !important; background: none }
}`;

function Letterhead(): ReactNode {
  const { text, onLight } = useDocument(logo);
  const { legalName, cnpj, address } = useDocument(company);
  const details = [legalName, cnpj && `CNPJ ${formatCnpj(cnpj)}`, address].filter(Boolean);
  return (
    <div className="grid gap-1 border-b-2 border-brand pb-4">
      {onLight ? (
        <img src={onLight} alt={text} className="h-10 max-w-48 object-contain object-left" />
      ) : (
        <p className="font-heading text-xl font-bold tracking-tight text-heading">{text}</p>
      )}
      {details.length > 0 && <p className="text-xs text-muted">{details.join(' · ')}</p>}
    </div>
  );
}

function SheetSection({ title, facts = [], text }: Sheet['sections'][number]): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-2 text-sm">
      <h3 className="break-after-avoid text-base font-semibold text-heading">{title}</h3>
      {facts.length > 0 && (
        <dl className="divide-y border-y">
          {facts.map(({ label, value }, at) => (
            <div
              key={at}
              className="grid break-inside-avoid grid-cols-1 gap-x-4 py-2 sm:grid-cols-3 print:grid-cols-3 print:py-1"
            >
              <dt className="text-muted">{label}</dt>
              <dd className="wrap-anywhere whitespace-pre-wrap text-heading sm:col-span-2 print:col-span-2">
                {value}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {text && <p className="wrap-anywhere whitespace-pre-wrap">{text}</p>}
    </div>
  );
}

interface PrintableSheetProps {
  sheet: Sheet;
  onClose: () => void;
}

/** Covers the screen for as long as it is rendered, and is then all that prints. */
export function PrintableSheet({ sheet, onClose }: PrintableSheetProps): ReactNode {
  // Radix returns focus to its own trigger, and this dialog has none.
  const [opener] = useState(() => document.activeElement);
  // A browser names the saved PDF after the page's title.
  useEffect(() => {
    const before = document.title;
    document.title = sheet.title;
    return () => void (document.title = before);
  }, [sheet.title]);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay
          data-sheet
          className="fixed inset-0 z-60 overflow-y-auto bg-surface print:static print:overflow-visible print:bg-transparent"
        >
          <Radix.Content
            lang="pt-BR"
            aria-describedby={undefined}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            className="min-h-full outline-none sm:pb-8 print:pb-0"
          >
            <style>{ON_PAPER}</style>
            <div className="sticky top-0 border-b bg-page print:hidden">
              <div className="mx-auto flex max-w-3xl items-center justify-between gap-3 px-4 py-2 sm:px-0">
                <Button icon={Printer} onClick={() => print()}>
                  Imprimir ou salvar em PDF
                </Button>
                <IconButton label="Fechar" icon={X} onClick={onClose} />
              </div>
            </div>
            <div className="mx-auto max-w-3xl space-y-6 bg-page p-5 sm:mt-8 sm:rounded-2xl sm:p-12 sm:shadow-card print:mt-0 print:max-w-none print:space-y-4 print:p-0 print:shadow-none">
              <Letterhead />
              <div className="grid grid-cols-1 gap-2">
                <Radix.Title className="text-2xl font-bold tracking-tight text-heading">
                  {sheet.title}
                </Radix.Title>
                {sheet.intro && <p className="text-sm whitespace-pre-wrap">{sheet.intro}</p>}
              </div>
              {sheet.sections.map((section, at) => (
                <SheetSection key={at} {...section} />
              ))}
              {sheet.footer && (
                <p className="text-xs whitespace-pre-wrap text-muted">{sheet.footer}</p>
              )}
            </div>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
