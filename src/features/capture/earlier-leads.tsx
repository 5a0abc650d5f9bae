import { X } from 'lucide-react';
import { type ReactNode, useDeferredValue, useEffect, useEffectEvent, useState } from 'react';
import { createPortal } from 'react-dom';
import { isTeamPath } from '@/domain/team/team-path';
import { markSeen, newsKey, useSeenNews } from '@/store/browser/seen-news';
import { useStorageRefused } from '@/store/browser/use-storage-refused';
import { hasReceipt } from '@/store/outbox/use-delivery';
import { Button, IconButton } from '@/ui/button';
import { EarlierLead } from './earlier-lead';
import type { ShownFair } from './setback';
import { type Earlier, useEarlierLeads } from './use-earlier-leads';

// Tells someone who comes back what became of what they sent, so that they do not send it twice.

const isUnsent = ({ state }: Earlier): boolean => !hasReceipt(state);

function InPlace({ leads }: { leads: Earlier[] }): ReactNode {
  return leads.map((own) => (
    <EarlierLead key={own.lead.id} {...own} className="rounded-2xl border bg-page p-4" />
  ));
}

/** A form is far down its page, so news floats at the foot of the screen until it is closed or the form is used. */
function News({ leads }: { leads: Earlier[] }): ReactNode {
  const storageRefused = useStorageRefused();
  const [opened, setOpened] = useState(false);
  // Several in full would cover a phone's screen.
  const several = leads.length > 1;
  const folded = several && !opened;
  const close = (): void => leads.forEach(({ lead, state }) => markSeen(lead.id, state));
  const onInput = useEffectEvent(close);
  useEffect(() => {
    const listener = (): void => onInput();
    document.addEventListener('input', listener);
    return () => document.removeEventListener('input', listener);
  }, []);
  return createPortal(
    <div aria-live="polite">
      {leads.length > 0 && (
        <aside
          aria-label="Seus envios"
          className="fixed inset-x-3 bottom-3 z-40 ml-auto max-w-md animate-appear rounded-2xl border bg-page shadow-float sm:right-4 sm:bottom-4 print:hidden"
        >
          <div className="flex items-center border-b pr-1 pl-4">
            <p className="grow text-sm font-semibold text-muted">Seus envios</p>
            {several && (
              <Button
                variant="ghost"
                aria-expanded={opened}
                className="sm:hidden"
                onClick={() => setOpened(!opened)}
              >
                {opened ? 'Recolher' : 'Ver detalhes'}
              </Button>
            )}
            <IconButton label="Fechar aviso" icon={X} onClick={close} />
          </div>
          <div className="max-h-[calc(100dvh-var(--top-bars)-4rem)] divide-y overflow-y-auto">
            {leads.map((own) => (
              <EarlierLead key={own.lead.id} {...own} folded={folded} className="px-4 py-3" />
            ))}
            {storageRefused && leads.some(isUnsent) && (
              <p className="px-4 py-2.5 text-xs text-muted">
                Conecte-se logo: este navegador pode apagar os dados para liberar espaço.
              </p>
            )}
          </div>
        </aside>
      )}
    </div>,
    document.body,
  );
}

/** Once seen, a receipt stays only above its own form, where it cannot be taken for another's. */
export function AboveForm({ fair }: { fair?: ShownFair }): ReactNode {
  const leads = useEarlierLeads(fair);
  const { keys } = useSeenNews();
  const isHydrated = useDeferredValue(true, false);
  // The editor's preview shows the page as a new visitor gets it.
  if (!isHydrated || isTeamPath(location.pathname)) return null;
  const news = leads.filter(({ lead, state }) => !keys.includes(newsKey(lead.id, state)));
  const lastContact = leads.find(({ lead }) => lead.form_id === 'contact');
  const isOfForm = (own: Earlier): boolean =>
    fair ? own.lead.slot?.eventId === fair.event.id : own === lastContact;
  const seen = leads.filter((own) => !news.includes(own) && (isUnsent(own) || isOfForm(own)));
  return (
    <>
      <InPlace leads={seen} />
      <News leads={news} />
    </>
  );
}

/** The visitor's other unsent leads, so that all can be handed over. What the confirmation shows counts as seen. */
export function OtherUnsent({ id, fair }: { id: string; fair?: ShownFair }): ReactNode {
  const leads = useEarlierLeads(fair);
  const shown = leads.find(({ lead }) => lead.id === id);
  const state = shown?.state;
  // A reload takes the confirmation away, and whoever booked still wants their slot.
  const lasting = shown?.lead.form_id === 'contact';
  useEffect(() => {
    const see = (): void => {
      if (state && !document.hidden) markSeen(id, state, lasting);
    };
    see();
    document.addEventListener('visibilitychange', see);
    return () => document.removeEventListener('visibilitychange', see);
  }, [id, state, lasting]);
  return <InPlace leads={leads.filter((own) => own.lead.id !== id && isUnsent(own))} />;
}
