import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Messages } from '@/domain/language';
import { describeData, fieldLabel } from '@/domain/people/labels';
import { offersTo } from '@/domain/people/offers';
import { answersOf, type Person } from '@/domain/people/person';
import type { PersonSummary } from '@/domain/people/summary';
import { correctDetails } from '@/domain/pipeline/record-gestures';
import { Button } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';
import { useActions } from '../actions/use-actions';
import { CorrectionDialog } from '../contact/correction';
import { contactMessages } from '../contact/messages';
import { Facts, Section } from './section';

const messages = {
  title: { pt: 'Dados', en: 'Details' },
  offers: { pt: 'Outros dados informados', en: 'Other details given' },
  use: { pt: 'Usar', en: 'Use' },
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
                  onClick={() => run(correctDetails({ [field]: value }))}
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
