import { type LucideIcon, Phone, PhoneOff, Trash2 } from 'lucide-react';
import type { Activity } from '@/domain/capture/lead';
import { inLanguage } from '@/domain/language';
import type { Labels } from '@/domain/people/labels';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { rightsMessages } from './messages';

/** The timeline's line for an opt-out, its lifting or the retention rule. Any other activity has none. */
export function describeRights(
  { kind, data }: Activity,
  labels: Labels,
): [LucideIcon, string] | undefined {
  const t = inLanguage(rightsMessages, labels.language);
  if (kind === 'retention') return [Trash2, t.retired(Number(data.months))];
  if (kind !== 'opt_out') return undefined;
  if (!isOptedOut({ work: data })) return [Phone, t.lifted[data.how === 'page' ? 'page' : 'team']];
  const how = data.imported ? 'import' : data.how;
  const [, text = t.stopped.team] = Object.entries(t.stopped).find(([way]) => way === how) ?? [];
  // These three were recorded later than they were asked for.
  const isOlder = how === 'import' || how === 'earlier' || how === 'restore';
  return [PhoneOff, isOlder ? `${text} (${labels.value('optedOutAt', data.optedOutAt)})` : text];
}
