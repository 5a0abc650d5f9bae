import type { LeadSummary } from '../people/summary';
import { stageChange } from './stage-rules';
import { type Call, isOpen, ownerChange, stageOf, type Work, type Worked, workText } from './work';

/** What follows a call: another try on a day, or giving the lead up for a reason. */
export type FollowUp = { day: string; time?: string } | { lostReason: string };

/** What a call changes on a lead. Whoever calls a lead that has no owner takes it. */
export function callChange(
  lead: Worked,
  call: Call,
  followUp: FollowUp,
  caller: { id: string; name: string },
  today: string,
): Work {
  const next = 'day' in followUp ? followUp : undefined;
  // Only a conversation moves the stage. Any attempt counts as the first contact.
  const talked = call.outcome === 'talked' && stageOf(lead) === 'new';
  return {
    ...(talked && { stage: 'contacted' }),
    ...('lostReason' in followUp && stageChange(lead, 'lost', today, followUp.lostReason)),
    ...(!workText(lead, 'owner_id') && !workText(lead, 'owner') && ownerChange(caller)),
    ...(!workText(lead, 'firstContactAt') && { firstContactAt: call.at }),
    nextAction: next?.day ?? null,
    nextActionTime: next?.time || null,
  };
}

/**
 * What the same call changes on another of the person's leads, so that it does not ask for a call too.
 * A colleague's lead, a later appointment and a deal under way stay as they are.
 */
export function callChangeOnOther(
  called: LeadSummary,
  other: LeadSummary,
  call: Call,
  change: Work,
  today: string,
): Work {
  const owner = workText(other, 'owner_id');
  const theirs = owner !== '' && owner !== (change.owner_id ?? workText(called, 'owner_id'));
  const unreached = call.outcome === 'wrongNumber' && other.phone !== called.phone;
  if (!isOpen(other) || theirs || unreached) return {};
  const { owner_id, owner: name } = { ...called.work, ...change };
  const isNew = stageOf(other) === 'new';
  const due = workText(other, 'nextAction');
  return {
    ...(isNew && call.outcome === 'talked' && { stage: 'contacted' }),
    ...(isNew &&
      change.stage === 'lost' &&
      stageChange(other, 'lost', today, change.lostReason ?? '')),
    ...(!owner && !workText(other, 'owner') && ({ owner_id, owner: name } as Work)),
    ...(!workText(other, 'firstContactAt') && { firstContactAt: call.at }),
    ...(due && due <= today && change.nextAction && { nextAction: null, nextActionTime: null }),
  };
}
