import { clsx } from 'clsx';
import { Ban, BellDot, Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Labels } from '@/domain/people/labels';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { isUntried } from '@/domain/pipeline/standing';
import { isSpam, workText } from '@/domain/pipeline/work';
import { Badge } from '@/ui/badge';
import { useMessages } from '@/ui/language';
import { TemperatureMark } from '@/ui/lead-badges';
import { listMessages } from '../messages';
import { OptOutBadge } from './opt-out-badge';

interface PersonNameProps {
  person: PersonSummary;
  labels: Labels;
  /** Someone else has their phone or e-mail. */
  sharesContact?: boolean;
}

export function useName({ name, email }: PersonSummary): string {
  const { noName } = useMessages(leadMessages);
  return name || email || noName;
}

export function placeOf({ city, state }: PersonSummary): string {
  return [city, state].filter(Boolean).join(', ');
}

/** It is bold until someone has answered them. */
export function BareName({ person }: Pick<PersonNameProps, 'person'>): ReactNode {
  const name = useName(person);
  const unanswered = isUntried(person) || person.work.news;
  return (
    <span
      title={name}
      className={clsx('truncate text-heading', unanswered ? 'font-bold' : 'font-medium')}
    >
      {name}
    </span>
  );
}

/** Their name with its marks, as items of a flex row. */
export function PersonName({ person, labels, sharesContact }: PersonNameProps): ReactNode {
  const t = useMessages(listMessages);
  const { submissions } = useMessages(leadMessages);
  const sent = (person.later?.length ?? 0) + 1;
  return (
    <>
      <BareName person={person} />
      <TemperatureMark person={person} labels={labels} />
      {sent > 1 && (
        <span title={submissions(sent)} className="relative shrink-0 text-xs text-muted">
          <span aria-hidden>{sent}×</span>
          <span className="sr-only">{submissions(sent)}</span>
        </span>
      )}
      {sharesContact && (
        <span
          role="img"
          aria-label={t.sharesContact}
          title={t.sharesContact}
          className="shrink-0 text-muted"
        >
          <Link2 aria-hidden className="size-4" />
        </span>
      )}
      {isSpam(person) && <Badge tone="warning">{t.spam}</Badge>}
      {/* The badge stands where the next step would, which news or the agenda may leave out. */}
      {isOptedOut(person) && (
        <span
          role="img"
          aria-label={t.optedOut}
          title={t.optedOut}
          className="shrink-0 text-danger-strong"
        >
          <Ban aria-hidden className="size-4" />
        </span>
      )}
    </>
  );
}

/** What has happened since anyone answered them. */
export function News({ person, labels }: PersonNameProps): ReactNode {
  const news = labels.value('news', workText(person, 'news'));
  const Icon = isOptedOut(person) ? Ban : BellDot;
  if (person.work.news === 'optedOut') return <OptOutBadge />;
  return (
    news && (
      <span
        title={news}
        className="flex min-w-0 items-center gap-1.5 font-semibold text-brand-strong"
      >
        <Icon aria-hidden className="size-3.5 shrink-0" />
        <span className="truncate">{news}</span>
      </span>
    )
  );
}
