import { type LucideIcon, Mail, MailX, Phone, PhoneOff, Trash2 } from 'lucide-react';
import type { Activity } from '@/domain/capture/lead';
import { dayOf } from '@/domain/formats/time';
import { inLanguage } from '@/domain/language';
import type { Labels } from '@/domain/people/labels';
import { textOf } from '@/domain/people/summary';
import { contactsIn } from '@/domain/pipeline/contact-warnings';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { rightsMessages, warningMessages } from './messages';

/** The timeline's line for an opt-out, its lifting, a warning about a contact or the retention rule. Any other activity has none. */
export function describeRights(
  { kind, data, at }: Activity,
  labels: Labels,
): [LucideIcon, string] | undefined {
  const t = inLanguage(rightsMessages, labels.language);
  if (kind === 'retention') return [Trash2, t.retired(Number(data.months))];
  const warnings = inLanguage(warningMessages, labels.language);
  if (kind === 'mailbox') {
    const step = data.step === 'stopped' || data.step === 'wrong' ? data.step : 'open';
    return [step === 'open' ? Mail : MailX, warnings.told[step](textOf(data.address))];
  }
  if (kind === 'shared_opt_out') {
    const shared = contactsIn(data);
    return shared.length > 0 ? [PhoneOff, warnings.shared(shared)] : [Phone, warnings.notShared];
  }
  if (kind !== 'opt_out') return undefined;
  if (!isOptedOut({ work: data })) return [Phone, t.lifted[data.how === 'page' ? 'page' : 'team']];
  const how = data.imported ? 'import' : data.how;
  const [, text = t.stopped.team] = Object.entries(t.stopped).find(([way]) => way === how) ?? [];
  // One from a list or an earlier record was asked for before it was recorded here.
  const isOlder = dayOf(Date.parse(textOf(data.optedOutAt)) || at) < dayOf(at);
  return [PhoneOff, isOlder ? `${text} (${labels.value('optedOutAt', data.optedOutAt)})` : text];
}
