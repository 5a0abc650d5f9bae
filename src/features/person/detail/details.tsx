import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Messages } from '@/domain/language';
import { describeData, fieldLabel } from '@/domain/people/labels';
import { type Offer, offersTo } from '@/domain/people/offers';
import { answersOf, type Person } from '@/domain/people/person';
import type { PersonSummary } from '@/domain/people/summary';
import { correctDetails } from '@/domain/pipeline/record-gestures';
import { Button } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { useLanguage, useMessages } from '@/ui/language';
import { useActions } from '../actions/use-actions';
import { CorrectionDialog } from '../contact/correction';
import { contactMessages } from '../contact/messages';
import { correctionWarning } from '../page/correction-warning';
import { Facts, Section } from './section';

const messages = {
  title: { pt: 'Dados', en: 'Details' },
  offers: { pt: 'Outros dados informados', en: 'Other details given' },
  use: { pt: 'Usar', en: 'Use' },
  useTitle: (value: string) => ({ pt: `Usar ${value}?`, en: `Use ${value}?` }),
  useWhy: {
    pt: 'Qualquer pessoa pode enviar o formulário com este nome. Antes de usar, confirme com o lead pelo contato que você já tinha: a página dele, a COF e os convites passam a ir para este.',
    en: 'Anyone can send the form under this name. First check with the lead through the contact that you already had: their page, the COF and invitations will go to this one.',
  },
} satisfies Messages;

/** The name is the page's title, and a booking's slot is on its card. */
const SHOWN_ABOVE = ['name', 'preferred_day', 'preferred_time'];

interface DetailsProps {
  person: Person;
  all: readonly PersonSummary[];
  onOpen: (id: string) => void;
}

/** The person's details and answers. What a later lead or a colleague says otherwise is only offered. */
export function Details({ person, all, onOpen }: DetailsProps): ReactNode {
  const t = useMessages(messages);
  const { correct } = useMessages(contactMessages);
  const language = useLanguage();
  const { run } = useActions([person]);
  const [correcting, setCorrecting] = useState(false);
  const offers = offersTo(person);

  async function adopt({ field, value }: Offer): Promise<void> {
    const warnings = [correctionWarning(person, language) ?? []].flat();
    const question = { title: t.useTitle(value), description: t.useWhy, confirmLabel: t.use };
    const isContact = field === 'phone' || field === 'email';
    if (!isContact || (await confirm({ ...question, warnings })))
      await run(correctDetails({ [field]: value }));
  }

  return (
    <Section
      title={t.title}
      action={
        <Button
          variant="ghost"
          icon={Pencil}
          onClick={() => setCorrecting(true)}
          className="-my-3 -mr-2.5 px-2.5! font-medium! [&_svg]:size-3.5"
        >
          {correct}
        </Button>
      }
    >
      <Facts
        facts={describeData(answersOf(person), language).filter(
          ({ name }) => !SHOWN_ABOVE.includes(name),
        )}
      />
      {offers.length > 0 && (
        <div className="rounded-xl bg-surface pt-2.5 pr-1 pb-1 pl-3 text-sm">
          <h4 className="text-xs font-semibold text-muted">{t.offers}</h4>
          <ul>
            {offers.map(({ field, value }) => (
              <li key={field + value} className="flex items-center gap-2">
                <p className="min-w-0 flex-1 wrap-anywhere">
                  <span className="text-muted">{fieldLabel(field, language)}:</span>{' '}
                  <span className="font-medium text-heading">{value}</span>
                </p>
                <Button
                  variant="ghost"
                  aria-label={`${t.use} ${value}`}
                  onClick={() => adopt({ field, value })}
                  className="shrink-0 px-3! text-brand-strong!"
                >
                  {t.use}
                </Button>
              </li>
            ))}
          </ul>
        </div>
      )}
      {correcting && (
        <CorrectionDialog
          person={person}
          all={all}
          onOpen={onOpen}
          onClose={() => setCorrecting(false)}
        />
      )}
    </Section>
  );
}
