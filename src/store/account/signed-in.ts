import { createContext, use } from 'react';
import type { Member, Team } from '@/domain/team/team';

export type Me = Pick<Member, 'id' | 'name' | 'role'>;

/** The panel's guard provides these, so that no screen is drawn before the role is known. */
export const MeContext = createContext<Me>({ id: '', name: '', role: 'admin' });
export const TeamContext = createContext<Team | undefined>(undefined);

/** Undefined until the first pull. */
export function useTeam(): Team | undefined {
  return use(TeamContext);
}

export function useMe(): Me {
  return use(MeContext);
}
