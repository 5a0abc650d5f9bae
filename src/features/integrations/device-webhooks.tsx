import type { ReactNode } from 'react';
import { deployment } from '@/deployment';
import type { Messages } from '@/domain/language';
import { contactForm } from '@/domain/site/content/contact-form';
import { events } from '@/domain/site/content/events';
import type { DocumentChange } from '@/domain/sync/drafts';
import { saveDocuments } from '@/store/documents/save-document';
import { useDocument } from '@/store/documents/use-document';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Fold } from '@/ui/fold';
import { useLanguage, useMessages } from '@/ui/language';
import type { Editing } from './destination-form';

const messages = {
  title: { pt: 'Envio pelos aparelhos', en: 'Sent by the devices' },
  about: {
    pt: 'O aparelho do visitante envia direto ao endereço, que fica público. O envio não leva a campanha e para se o navegador fechar antes. Mantenha só se um sistema depende desse formato.',
    en: "The visitor's device posts straight to the address, which is public. The post lacks the campaign, and stops if the browser closes first. Keep one only if a system relies on that format.",
  },
  none: {
    pt: 'Nenhum em uso. Eles são definidos em Formulários e em cada feira.',
    en: 'None is in use. They are set under Forms and on each fair.',
  },
  move: { pt: 'Mover para o servidor', en: 'Move to the server' },
  contact: { pt: 'Leads', en: 'Leads' },
  scheduling: { pt: 'Agendamentos', en: 'Bookings' },
  fixed: {
    pt: 'Definido na instalação. Para retirar, fale com quem instalou o site.',
    en: 'Set at installation. Only whoever installed the site can take it out.',
  },
} satisfies Messages;

interface DeviceWebhook {
  name: string;
  url: string;
  form: 'contact' | 'scheduling';
  /** What takes it out of the site. One that a setting fixes has none. */
  removal?: DocumentChange;
}

/** `onMove` is missing while the server is out of reach. */
export function DeviceWebhooks({ onMove }: { onMove?: (editing: Editing) => void }): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const [form, fairs] = [useDocument(contactForm), useDocument(events)];
  const possible: DeviceWebhook[] = [
    {
      name: contactForm.title[language],
      url: form.webhookUrl,
      form: 'contact',
      removal: { key: contactForm.key, seen: form, values: { webhookUrl: '' } },
    },
    ...fairs.items.map((fair): DeviceWebhook => {
      const items = fairs.items.map((item) =>
        item.webhookUrl === fair.webhookUrl ? { ...item, webhookUrl: '' } : item,
      );
      const removal = { key: events.key, seen: fairs, values: { items } };
      return { name: fair.name, url: fair.webhookUrl, form: 'scheduling', removal };
    }),
    { name: t.contact, url: deployment.webhooks.contact, form: 'contact' },
    { name: t.scheduling, url: deployment.webhooks.scheduling, form: 'scheduling' },
  ];
  const used = possible.filter(({ url }) => url);

  if (used.length === 0) {
    return (
      <Fold title={t.title} className="px-1">
        <p className="max-w-2xl pl-6 text-sm text-muted">
          {t.none} {t.about}
        </p>
      </Fold>
    );
  }
  return (
    <Card title={t.title} description={t.about}>
      <ul className="grid grid-cols-1 gap-4 text-sm">
        {used.map(({ removal, ...start }, at) => (
          <li key={at} className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t pt-4">
            <p className="min-w-0 flex-1 basis-56">
              <span className="block font-medium text-heading">{start.name}</span>{' '}
              <span className="block truncate text-muted">{start.url}</span>{' '}
              {!removal && <span className="text-muted">{t.fixed}</span>}
            </p>
            {removal && (
              <Button
                variant="secondary"
                disabled={!onMove}
                onClick={() => onMove?.({ start, release: () => saveDocuments([removal]) })}
              >
                {t.move}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
