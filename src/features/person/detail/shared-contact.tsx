import { Merge } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { formatDay } from '@/domain/formats/time';
import type { Messages } from '@/domain/language';
import { leadMessages } from '@/domain/people/messages';
import type { Person } from '@/domain/people/person';
import { peopleSharing } from '@/domain/people/shared-contacts';
import { type PersonSummary, summarizeLead } from '@/domain/people/summary';
import { join } from '@/domain/pipeline/record-gestures';
import { isTrashed, stageOf, workText } from '@/domain/pipeline/work';
import { useMe } from '@/store/account/signed-in';
import { act } from '@/store/leads/act';
import { readPeople } from '@/store/leads/people';
import { useLabels } from '@/store/leads/use-labels';
import { Button } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { joinWarnings } from '../actions/regrouping-questions';
import { Section } from './section';

const messages = {
  title: { pt: 'Mesmo telefone ou e-mail', en: 'Same phone or e-mail' },
  forAdmin: {
    pt: 'Se for a mesma pessoa, junte os leads. Ficam a etapa mais adiantada e o responsável por ela.',
    en: 'If it is the same person, join the leads. The furthest stage stays, with its owner.',
  },
  forSeller: {
    pt: 'Se for a mesma pessoa, um administrador pode juntar os leads.',
    en: 'If it is the same person, an administrator can join the leads.',
  },
  join: { pt: 'Juntar', en: 'Join' },
  joinTitle: { pt: 'Juntar os dois leads?', en: 'Join the two leads?' },
  joined: { pt: 'Leads juntados', en: 'Leads joined' },
  joinedHint: { pt: 'Para desfazer, veja o histórico.', en: 'To undo it, see the timeline.' },
  more: (count: number) => ({ pt: `E mais ${count}.`, en: `And ${count} more.` }),
} satisfies Messages;

const SHOWN = 5;

interface SharedContactProps {
  person: Person;
  all: readonly PersonSummary[];
  onOpen: (id: string) => void;
}

/** The other people who have one of this person's contacts. With none, there is no section. */
export function SharedContact({ person, all, onOpen }: SharedContactProps): ReactNode {
  const t = useMessages(messages);
  const { noName } = useMessages(leadMessages);
  const labels = useLabels();
  const attempt = useAttempt();
  const isAdmin = useMe().role === 'admin';
  const others = useMemo(() => {
    const own = { ...summarizeLead(person), later: person.later.map(summarizeLead) };
    const ids = [own, ...own.later].map(({ id }) => id);
    return isTrashed(person) ? [] : peopleSharing(all, own).filter(({ id }) => !ids.includes(id));
  }, [all, person]);
  if (others.length === 0) return null;

  async function joinWith({ id }: PersonSummary): Promise<void> {
    const [other] = await readPeople([id]);
    const [description, ...warnings] = other ? joinWarnings(person, other, labels.language) : [];
    if (
      description &&
      !(await confirm({ title: t.joinTitle, description, warnings, confirmLabel: t.join }))
    )
      return;
    await attempt(() => act([person], join(id)), { title: t.joined, description: t.joinedHint });
  }

  return (
    <Section title={t.title}>
      <p className="-mt-2 text-sm text-muted">{isAdmin ? t.forAdmin : t.forSeller}</p>
      <ul className="divide-y rounded-xl border text-sm">
        {others.slice(0, SHOWN).map((other) => (
          <li key={other.id} className="flex items-center gap-2 pr-2">
            <button
              type="button"
              onClick={() => onOpen(other.id)}
              className="group min-w-0 flex-1 py-2.5 pl-4 text-left -outline-offset-2"
            >
              <span className="block truncate font-medium text-heading group-hover:underline">
                {other.name || noName}
              </span>{' '}
              <span className="block text-muted">
                {[
                  labels.value('stage', stageOf(other)),
                  other.city,
                  workText(other, 'owner'),
                  formatDay(other.day, labels.language),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </button>
            {isAdmin && (
              <Button
                variant="secondary"
                icon={Merge}
                aria-label={`${t.join}: ${other.name || noName}`}
                onClick={() => joinWith(other)}
                className="shrink-0 px-3!"
              >
                {t.join}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {others.length > SHOWN && (
        <p className="text-sm text-muted">{t.more(others.length - SHOWN)}</p>
      )}
    </Section>
  );
}
