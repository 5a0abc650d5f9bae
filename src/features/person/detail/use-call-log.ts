import { v4 as newId } from 'uuid';
import type { LeadSummary } from '@/domain/people/summary';
import { callChange, callChangeOnOther, type FollowUp } from '@/domain/pipeline/calls';
import {
  type Call,
  CALL_PREFIX,
  type Channel,
  type Work,
  type Worked,
} from '@/domain/pipeline/work';
import { workValue } from '@/domain/sync/lead-actions';
import { useMe } from '@/store/account/signed-in';
import { changeLeads } from '@/store/leads/leads';
import { useToday } from '@/store/use-today';
import { useActions } from '../actions/use-actions';

export type Undo = () => Promise<void>;

/** Resolves to what undoes the call, or to nothing if it could not be stored. */
type LogCall = (
  channel: Channel,
  outcome: Call['outcome'],
  followUp: FollowUp,
) => Promise<Undo | undefined>;

/** The call is recorded on `lead`. `others` are the person's other leads. */
export function useCallLog(lead: LeadSummary, others: readonly LeadSummary[]): LogCall {
  const me = useMe();
  const today = useToday();
  const { change } = useActions([lead, ...others], { quiet: true });

  return async (channel, outcome, followUp) => {
    const call = { channel, outcome, author: me.name, at: new Date().toISOString() };
    const own = callChange(lead, call, followUp, me, today);
    const changes = new Map([
      [lead.id, { ...own, [`${CALL_PREFIX}${newId()}`]: call }],
      ...others.map(
        (other) => [other.id, callChangeOnOther(lead, other, call, own, today)] as const,
      ),
    ]);
    const changeOf = ({ id }: Worked): Work => changes.get(id) ?? {};
    if (!(await change(changeOf))) return undefined;

    return () => {
      const before = [lead, ...others];
      const after = before.map((seen) => ({ ...seen, work: { ...seen.work, ...changeOf(seen) } }));
      return changeLeads(after, (now) => {
        const former = before.find(({ id }) => id === now.id) ?? now;
        const fields = Object.keys(changeOf(now));
        return Object.fromEntries(fields.map((field) => [field, workValue(former, field)])) as Work;
      });
    };
  };
}
