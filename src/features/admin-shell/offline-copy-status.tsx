import { clsx } from 'clsx';
import { CircleCheck, CloudDownload, CloudOff, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Messages } from '@/domain/language';
import { useMissingFiles } from '@/store/browser/offline-copy';
import { useMessages } from '@/ui/language';
import { useOnline } from '@/ui/use-online';

const messages = {
  whole: { pt: 'Pronto para abrir sem internet', en: 'Ready to open offline' },
  withoutPictures: {
    pt: 'Abre sem internet, mas faltam imagens',
    en: 'Opens offline, but some pictures are missing',
  },
  preparing: { pt: 'Preparando para abrir sem internet…', en: 'Getting ready to open offline…' },
  partial: {
    pt: 'Ainda não abre sem internet. Falta baixar uma parte.',
    en: 'Does not open offline yet. Part of it is still to download.',
  },
  unsupported: {
    pt: 'Neste navegador, só abre com internet',
    en: 'In this browser, it opens only online',
  },
} satisfies Messages;

type State = keyof typeof messages;

const ICONS: Record<State, LucideIcon> = {
  whole: CircleCheck,
  withoutPictures: CloudDownload,
  preparing: CloudDownload,
  partial: CloudOff,
  unsupported: CloudOff,
};

function useCopyState(): State {
  const { files, pictures } = useMissingFiles();
  const online = useOnline();
  if (!('serviceWorker' in navigator)) return 'unsupported';
  if (files === undefined)
    return online || navigator.serviceWorker.controller ? 'preparing' : 'partial';
  if (files > 0) return 'partial';
  return pictures ? 'withoutPictures' : 'whole';
}

/** Where the menu is closed, its line would not be seen. So the one state that needs care is also said under the header. */
export function PartialCopyNotice(): ReactNode {
  const t = useMessages(messages);
  return (
    useCopyState() === 'partial' && (
      <p className="flex items-center gap-2 bg-warning-soft px-4 py-2 text-xs font-medium text-warning-strong sm:px-6 lg:hidden">
        <CloudOff aria-hidden className="size-4 shrink-0" />
        {t.partial}
      </p>
    )
  );
}

/** Whether this device holds all that the panel needs to open with no connection. */
export function OfflineCopyStatus({ className }: { className: string }): ReactNode {
  const state = useCopyState();
  const Icon = ICONS[state];
  return (
    <p
      className={clsx(
        'flex items-center gap-3 text-balance',
        state === 'partial' && 'font-semibold text-on-ink!',
        className,
      )}
    >
      <Icon aria-hidden className="size-5 shrink-0" />
      {useMessages(messages)[state]}
    </p>
  );
}
