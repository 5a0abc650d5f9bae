import { type LucideIcon, Phone, PhoneOff, Trash2 } from 'lucide-react';
import type { Activity } from '@/domain/capture/lead';
import { dayOf } from '@/domain/formats/time';
import { inLanguage } from '@/domain/language';
import type { Labels } from '@/domain/people/labels';
import { textOf } from '@/domain/people/summary';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { rightsMessages } from './messages';

/** The timeline's line for an opt-out, its lifting or the retention rule. Any other activity has none. */
export function describeRights(
  { kind, data, at }: Activity,
  labels: Labels,
): [LucideIcon, string] | undefined {
  const t = inLanguage(rightsMessages, labels.language);
  if (kind === 'retention') return [Trash2, t.retired(Number(data.months))];
  if (kind !== 'opt_out') return undefined;
  if (!isOptedOut({ work: data })) return [Phone, t.lifted[data.how === 'page' ? 'page' : 'team']];
  const how = data.imported ? 'import' : data.how;
  const [, text = t.stopped.team] = Object.entries(t.stopped).find(([way]) => way === how) ?? [];
  // One from a list or an earlier record was asked for before it was recorded here.
  const isOlder = dayOf(Date.parse(textOf(data.optedOutAt)) || at) < dayOf(at);
  return [PhoneOff, isOlder ? `${text} (${labels.value('optedOutAt', data.optedOutAt)})` : text];
}
