import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Activity, Lead } from '@/domain/capture/lead';
import { formatDateTime } from '@/domain/formats/time';
import { withWordings } from '@/domain/people/labels';
import { stillProposed } from '@/domain/people/offers';
import { answersOf, leadsOf, type Person } from '@/domain/people/person';
import { posterOfNote } from '@/domain/people/provenance';
import { nameOf, textOf } from '@/domain/people/summary';
import { isEntry, leadsIn, otherIn } from '@/domain/pipeline/activities';
import { useMe, useTeam } from '@/store/account/signed-in';
import { undoActivity } from '@/store/leads/act';
import { readPeople } from '@/store/leads/people';
import { useLabels } from '@/store/leads/use-labels';
import { usePerson } from '@/store/leads/use-people';
import { Button, IconButton } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { joinWarnings, splitWarnings } from '../actions/regrouping-questions';
import { withDeclaration } from '../cof/describe-cof';
import { describe } from './describe';
import { Item } from './item';
import { timelineMessages } from './messages';
import { ProposalButton } from './proposal-button';

interface ActivityItemProps {
  person: Person;
  activity: Activity;
  isUndone: boolean;
  isOverruled: boolean;
}

/** Its author's name as it is today, or as it was if they have left. */
function useAuthor(person: Person, activity: Activity): string {
  const { author_id, author, data, unsent } = activity;
  const t = useMessages(timelineMessages);
  const me = useMe();
  const member = useTeam()?.members.find(({ id }) => id === author_id);
  if ('device_id' in data)
    return [t.standStaff, textOf(data.device_name)].filter(Boolean).join(', ');
  if (activity.kind === 'answer') return t.onTheirPage;
  const poster = posterOfNote(person, activity);
  if (data.imported) return poster ? t.sentBy(poster) : t.fromList;
  return unsent ? me.name : (member?.name ?? author ?? t.automatic);
}

/** The name of whoever was joined or split off, if this device has them. The activity keeps none, since they may be erased. */
function useOtherName(activity: Activity): string | undefined {
  const id = otherIn(activity);
  const other = usePerson(id);
  const lead = other && leadsOf<Lead>(other).find((held) => held.id === id);
  return lead ? nameOf(lead) : undefined;
}

export function ActivityItem({
  person,
  activity,
  isUndone,
  isOverruled,
}: ActivityItemProps): ReactNode {
  const t = useMessages(timelineMessages);
  const labels = useLabels();
  const attempt = useAttempt();
  const me = useMe();
  const author = useAuthor(person, activity);
  const { kind, at, data, unsent, author_id } = activity;
  const other = useOtherName(activity);
  const worded = withDeclaration(withWordings(labels, answersOf(person)), person, activity);
  const [icon, text] = describe(activity, other, worded);
  const proposed = stillProposed(person, activity);
  const isAdmin = me.role === 'admin';
  const undo = (): Promise<boolean> => attempt(() => undoActivity(person, activity));

  async function takeBack(label: string): Promise<void> {
    const description = unsent ? text : `“${text}” ${t.takeBackWhy}`;
    if (await confirm({ title: `${label}?`, description, confirmLabel: label, destructive: true }))
      await undo();
  }

  /** The two may have gone their own ways since, so a stray tap must not merge them. */
  async function joinAgain(): Promise<void> {
    const [apart] = await readPeople([String(data.other)]);
    const question = {
      title: t.joinAgain,
      description: `${text}. ${t.joinAgainWhy}`,
      warnings: apart && joinWarnings(person, apart, labels.language),
      confirmLabel: t.join,
    };
    if (await confirm(question)) await undo();
  }

  async function splitAgain(): Promise<void> {
    const warnings = splitWarnings(person, leadsIn(activity), labels.language);
    const question = { title: t.splitTitle, warnings, confirmLabel: t.splitNow };
    if (warnings.length === 0 || (await confirm(question))) await undo();
  }

  let action: ReactNode;
  if (isEntry(activity) && (isAdmin || unsent || author_id === me.id)) {
    const label = kind === 'note' ? t.takeBack.note : t.takeBack.call;
    action = (
      <IconButton
        label={label}
        icon={Undo2}
        onClick={() => takeBack(label)}
        className="-my-1.5 -mr-2 text-muted! [&_svg]:size-4"
      />
    );
  } else if (proposed) {
    action = <ProposalButton person={person} fields={proposed} text={text} />;
  } else if (other !== undefined && isAdmin) {
    action = (
      <Button
        variant="secondary"
        aria-label={`${t.undo}: ${text}`}
        onClick={kind === 'join' ? splitAgain : joinAgain}
        className="-my-1.5 shrink-0 px-3!"
      >
        {t.undo}
      </Button>
    );
  }
  return (
    <Item
      icon={icon}
      text={text}
      struck={isUndone}
      action={!isUndone && action}
      byline={[
        author,
        formatDateTime(at, labels.language),
        isUndone && (isEntry(activity) ? t.takenBack : t.undone),
        isOverruled && t.overruledSince,
        unsent && t.unsent,
        Boolean(data.returned_by) && t.returned,
      ]}
    />
  );
}
