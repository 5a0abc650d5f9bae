import { clsx } from 'clsx';
import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Labels } from '@/domain/people/labels';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import { isUntried } from '@/domain/pipeline/standing';
import { isSpam, workText } from '@/domain/pipeline/work';
import { Badge } from '@/ui/badge';
import { useMessages } from '@/ui/language';
import { TemperatureMark } from '@/ui/lead-badges';
import { listMessages } from '../messages';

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

/** Their name with its marks, as items of a flex row. It is bold until someone has answered them. */
export function PersonName({ person, labels, sharesContact }: PersonNameProps): ReactNode {
  const t = useMessages(listMessages);
  const unanswered = isUntried(person) || person.work.news;
  return (
    <>
      <span className={clsx('truncate text-heading', unanswered ? 'font-bold' : 'font-medium')}>
        {useName(person)}
      </span>
      <TemperatureMark person={person} labels={labels} />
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
    </>
  );
}

/** What has happened since anyone looked, or else how often they have written. */
export function News({ person, labels }: PersonNameProps): ReactNode {
  const { submissions } = useMessages(leadMessages);
  const news = workText(person, 'news');
  if (!news && !person.later) return null;
  return (
    <span
      className={clsx(
        'min-w-0 shrink-[4] truncate text-xs',
        news ? 'font-semibold text-brand-strong' : 'text-muted',
      )}
    >
      {news ? labels.value('news', news) : submissions((person.later?.length ?? 0) + 1)}
    </span>
  );
}
