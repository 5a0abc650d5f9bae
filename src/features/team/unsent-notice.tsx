import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { en, type Messages, pt } from '@/domain/language';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import { isTrashed } from '@/domain/pipeline/work';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';

const messages = {
  title: (count: number) => ({
    pt: `Faltam registros sobre ${pt(count, '# lead', '# leads')}`,
    en: `Entries are missing about ${en(count, '# lead', '# leads')}`,
  }),
  why: {
    pt: 'Alguém saiu da equipe antes de enviar ligações, notas ou alterações. Se essa conta voltar à equipe e ao mesmo aparelho em 30 dias, elas chegam.',
    en: 'Someone left the team before sending calls, notes or changes. If that account is back on the team and on the same device within 30 days, they arrive.',
  },
} satisfies Messages;

const NAMED = 10;

/** Names the people whom a removed member's unsent work was about, until each one's owner has seen that. */
export function UnsentNotice({ people = [] }: { people?: PersonSummary[] }): ReactNode {
  const t = useMessages(messages);
  const { noName } = useMessages(leadMessages);
  const affected = people.filter((person) => person.work.news === 'unsent' && !isTrashed(person));
  if (affected.length === 0) return null;
  return (
    <Notice tone="warning" title={t.title(affected.length)}>
      <p>{t.why}</p>
      <ul className="flex flex-wrap gap-x-4">
        {affected.slice(0, NAMED).map(({ id, name }) => (
          <li key={id}>
            <Link
              to="/admin/leads"
              search={{ lead: id }}
              className="flex min-h-11 items-center font-semibold underline"
            >
              {name || noName}
            </Link>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
