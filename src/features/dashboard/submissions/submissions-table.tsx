import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { JsonObject } from '@/domain/formats/json';
import { formatDateTime } from '@/domain/formats/time';
import { describeData, valueLabel } from '@/domain/people/labels';
import { leadMessages } from '@/domain/people/messages';
import { answersOf, type Person } from '@/domain/people/person';
import { filledInAt, textOf } from '@/domain/people/summary';
import { correctedData } from '@/domain/pipeline/work';
import { Badge } from '@/ui/badge';
import { useLanguage, useMessages } from '@/ui/language';
import { messages } from './messages';

function Row({ person, brief }: { person: Person; brief: boolean }): ReactNode {
  const language = useLanguage();
  const lead = person.later.at(-1) ?? person;
  const { preferred_day, preferred_time } = correctedData(lead);
  const { name, ...rest }: JsonObject = { ...answersOf(person), preferred_day, preferred_time };
  return (
    <tr className="relative align-top hover:bg-surface @max-md:grid @max-md:px-4 @max-md:py-2">
      <td className="text-muted tabular-nums @md:py-2 @md:pr-3 @md:pl-4">
        {formatDateTime(filledInAt(lead), language)}
      </td>
      <td className="min-w-0 @md:py-2 @md:pr-4">
        <Link
          to="/admin/leads"
          search={{ lead: lead.id }}
          className="mr-2 font-semibold text-heading after:absolute after:inset-0"
        >
          {textOf(name) || leadMessages.noName[language]}
        </Link>
        {lead.form_id !== 'contact' && (
          <Badge tone="info">{valueLabel('form_id', lead.form_id, language)}</Badge>
        )}
        <ul
          className={
            brief
              ? 'truncate text-xs *:mr-3 *:inline'
              : 'mt-1 flex flex-wrap gap-x-4 gap-y-0.5 *:line-clamp-3'
          }
        >
          {describeData(rest, language).map((field) => (
            <li key={field.name}>
              <span className="text-muted">{field.label}:</span> {field.value}
            </li>
          ))}
        </ul>
      </td>
    </tr>
  );
}

/** A row for each person, dated by their latest lead. A `brief` one cuts their answers to one line. */
export function SubmissionsTable({
  people,
  brief,
}: {
  people: Person[];
  brief: boolean;
}): ReactNode {
  const t = useMessages(messages);
  return (
    <div
      className={clsx('@container overflow-y-auto rounded-xl border', !brief && 'max-h-[500px]')}
    >
      <table aria-label={t.table} className="w-full table-fixed text-left text-sm">
        <thead className="sticky top-0 z-10 bg-surface text-xs text-muted @max-md:hidden">
          <tr>
            <th className="w-28 px-4 py-2.5 font-semibold @lg:w-44">{t.date}</th>
            <th className="font-semibold">{t.details}</th>
          </tr>
        </thead>
        <tbody className="divide-y">
          {people.map((person) => (
            <Row key={person.id} person={person} brief={brief} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
