import { Link } from '@tanstack/react-router';
import { Copy, Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { qrFile } from '@/domain/formats/qr';
import { logo } from '@/domain/site/content/brand';
import type { Campaign } from '@/domain/site/content/campaigns';
import { readFrom } from '@/domain/site/fields/document';
import { listingOf } from '@/domain/site/pages/listing';
import { type Page, pageAt } from '@/domain/site/pages/pages';
import { useStoredDocuments } from '@/store/documents/use-document';
import { usePictureSrc } from '@/store/documents/use-picture';
import { Button, buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { copyText } from '@/ui/copy-text';
import { download } from '@/ui/download';
import { InputField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { QrCode } from '@/ui/qr-code';
import { useEditor } from '../editing/use-editor';
import { messages } from './messages';

/** All that prints while a campaign is open. */
function Sheet({ page, link }: { page: Page; link: string }): ReactNode {
  const { documents } = useEditor();
  const { text, onLight } = readFrom(documents, logo);
  const picture = usePictureSrc(onLight);
  return createPortal(
    <div
      data-sheet
      lang="pt-BR"
      className="hidden justify-items-center gap-8 pt-12 text-center font-heading font-bold text-heading print:grid"
    >
      <style>{'@media print { body > :not([data-sheet]) { display: none } }'}</style>
      {onLight ? (
        <img src={picture} alt={text} className="h-20 max-w-96 object-contain" />
      ) : (
        <p className="text-3xl">{text}</p>
      )}
      <p className="text-5xl tracking-tight text-balance">{listingOf(documents, page).title}</p>
      <QrCode text={link} label={page.name} className="size-[12cm]" />
      <p className="text-xl font-medium">{location.host + page.path}</p>
    </div>,
    document.body,
  );
}

export function CampaignLink({ page, campaign }: { page: Page; campaign: Campaign }): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const isPublished = pageAt(useStoredDocuments(), page.path)?.id === page.id;
  const tagged = (tags?: object): string =>
    `${location.origin}${page.path}?${new URLSearchParams({ ...tags, utm_campaign: campaign.tag })}`;
  const [link, printed] = [tagged(), tagged({ utm_source: 'impresso', utm_medium: 'qr' })];
  const saveCode = (): void =>
    download(new Blob([qrFile(printed)], { type: 'image/svg+xml' }), `${campaign.slug}.svg`);
  return (
    <Card
      title={t.link}
      description={t.linkAbout}
      actions={
        <Link
          to="/admin/results"
          search={{ by: 'campaign' }}
          hash="origin"
          className={buttonClass({ variant: 'ghost' })}
        >
          {t.results}
        </Link>
      }
    >
      <div className="grid grid-cols-1 gap-4">
        {!isPublished && <Notice tone="warning">{t.unpublished}</Notice>}
        <InputField label={t.taggedLink} readOnly value={link} />
        <div className="flex flex-wrap items-center gap-4">
          <QrCode text={printed} label={t.code} className="size-38 rounded-xl border" />
          <div className="grid gap-2">
            <Button
              variant="secondary"
              icon={Copy}
              onClick={() => copyText(link, t.copied, language)}
            >
              {t.copy}
            </Button>
            <Button variant="secondary" icon={Printer} onClick={() => print()}>
              {t.print}
            </Button>
            <Button variant="secondary" icon={Download} onClick={saveCode}>
              {t.download}
            </Button>
          </div>
        </div>
      </div>
      <Sheet page={page} link={printed} />
    </Card>
  );
}
