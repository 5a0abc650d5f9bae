import { CloudOff, MessageCircle } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { whatsappLink } from '@/domain/formats/links';
import { contacts } from '@/domain/site/content/contacts';
import { menuWording, withModel } from '@/domain/site/content/wording';
import { useDocument } from '@/store/documents/use-document';
import { behaviour } from '../behaviours/behaviours';
import { PageContext } from '../page-context';

/** What floats at the foot of every page: the offline status and the WhatsApp button. Neither covers a form's confirmation. */
export function Corner(): ReactNode {
  const { whatsapp } = useDocument(contacts);
  const model = use(PageContext)?.model;
  const t = useDocument(menuWording);
  return (
    <aside
      aria-label="Conexão e atendimento"
      className="pointer-events-none fixed inset-x-4 bottom-4 z-30 flex items-end justify-between gap-3 in-[[data-site]:has([data-confirmation])]:absolute print:hidden short:absolute"
    >
      {/* A page that needs a connection says so itself, and nobody can continue there. */}
      <div aria-live="polite" className="in-[[data-site]:has([data-needs-connection])]:invisible">
        <p
          hidden
          {...behaviour('offlineOnly')}
          className="flex animate-appear items-center gap-2 rounded-full border border-white/20 bg-ink-raised px-3.5 py-2 text-xs font-medium text-on-ink shadow-float"
        >
          <CloudOff aria-hidden className="size-4 shrink-0 text-brand-bright" />
          <span className="in-data-one-page:after:content-['_Só_não_saia_desta_página.']">
            Sem internet. Você pode continuar.
          </span>
        </p>
      </div>
      {whatsapp && (
        <a
          href={whatsappLink(whatsapp, model ? withModel(t.modelChat, model) : t.chat)}
          target="_blank"
          rel="noreferrer"
          aria-label="Conversar pelo WhatsApp"
          className="pointer-events-auto grid size-14 shrink-0 place-items-center rounded-full bg-success-strong text-page shadow-float transition hover:scale-105"
        >
          <MessageCircle aria-hidden className="size-7" />
        </a>
      )}
    </aside>
  );
}
