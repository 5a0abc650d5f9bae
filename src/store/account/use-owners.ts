import type { Owner } from '@/domain/team/team';
import { useMe, useTeam } from './signed-in';

/** Who can own a lead: the person signed in, and then the rest of the team but marketing. */
export function useOwners(): Owner[] {
  const me = useMe();
  const members = useTeam()?.members ?? [];
  return [me, ...members.filter(({ id, role }) => id !== me.id && role !== 'marketing')];
}
