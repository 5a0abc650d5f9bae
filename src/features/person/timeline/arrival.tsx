import { ChevronDown, Inbox, Split } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { formatDateTime } from '@/domain/formats/time';
import { describeData } from '@/domain/people/labels';
import { sourceOf } from '@/domain/people/origin-rows';
import type { Person } from '@/domain/people/person';
import { CONSENT, describeContext, posterOf } from '@/domain/people/provenance';
import { leadsToSplit } from '@/domain/people/regrouping';
import { filledInAt } from '@/domain/people/summary';
import { answerNews, together } from '@/domain/pipeline/gestures';
import { split } from '@/domain/pipeline/record-gestures';
import { isFlagged } from '@/domain/pipeline/work';
import { useMe } from '@/store/account/signed-in';
import { act } from '@/store/leads/act';
import { useLabels } from '@/store/leads/use-labels';
import { Button } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { splitWarnings } from '../actions/regrouping-questions';
import { LeadOrigin } from '../detail/lead-origin';
import { Facts } from '../detail/section';
import { Item } from './item';
import { timelineMessages } from './messages';

interface ArrivalProps {
  person: Person;
  lead: Lead;
}

/** What one of several leads said, as it was sent. It starts open if it is what put the person in the queue. */
function Sent({ person, lead }: ArrivalProps): ReactNode {
  const t = useMessages(timelineMessages);
  const labels = useLabels();
  const attempt = useAttempt();
  const isAdmin = useMe().role === 'admin';
  const isNews = person.work.news === 'lead' && lead === person.later.at(-1);
  const [startsOpen] = useState(isNews);
  async function splitOff(): Promise<void> {
    const leaving = leadsToSplit(person, lead.id);
    const warnings = splitWarnings(person, leaving, labels.language);
    const question = { title: t.splitTitle, warnings, confirmLabel: t.splitNow };
    if (warnings.length > 0 && !(await confirm(question))) return;
    await attempt(() => act([person], together(isNews && answerNews, split(leaving))), {
      title: t.splitDone,
      description: t.splitHint,
    });
  }
  const consent = describeContext(CONSENT, labels).map(({ label, value }) => ({
    label,
    value: value(lead),
  }));
  return (
    <details open={startsOpen} className="group @container mt-2 rounded-xl border">
      <summary className="flex min-h-11 cursor-pointer items-center justify-between px-3 font-medium text-heading">
        {t.wholeLead}
        <ChevronDown aria-hidden className="size-4 text-muted group-open:rotate-180" />
      </summary>
      <div className="grid grid-cols-1 gap-2 px-3 pb-3">
        <Facts facts={describeData(lead.data, labels.language)} />
        <LeadOrigin lead={{ ...lead, work: {} }} />
        <Facts facts={consent} />
      </div>
      {isAdmin && (
        <div className="border-t px-1">
          <Button variant="ghost" icon={Split} onClick={splitOff} className="px-2!">
            {t.splitOff}
          </Button>
        </div>
      )}
    </details>
  );
}

/** A lead's arrival. A person's only lead is what the rest of their page shows, so it has no more here. */
export function Arrival({ person, lead }: ArrivalProps): ReactNode {
  const t = useMessages(timelineMessages);
  const labels = useLabels();
  const { form_id, context, revision } = lead;
  const what = t.arrived[form_id === 'scheduling' ? form_id : 'contact'];
  const [poster, source] = [posterOf(lead), labels.value('source', sourceOf(lead))];
  const unposted = context.import_id ? t.imported : context.manual_source ? t.typedIn : what;
  const isOneOfSeveral = person.later.length > 0;
  return (
    <Item
      icon={Inbox}
      text={poster ? t.postedBy(poster) : unposted}
      byline={[
        source !== poster && source,
        formatDateTime(filledInAt(lead), labels.language),
        isOneOfSeveral && isFlagged(lead) && t.flagged,
        !revision && t.unsent,
      ]}
    >
      {isOneOfSeveral && <Sent person={person} lead={lead} />}
    </Item>
  );
}
