import { isEmailStopped } from '@/domain/candidate/link-contacts';
import { isEmail } from '@/domain/formats/text';
import type { PersonSummary } from '@/domain/people/summary';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { isSpam } from '@/domain/pipeline/work';
import type { Team } from '@/domain/team/team';
import { useTeam } from '@/store/account/signed-in';
import { usePerson } from '@/store/leads/use-people';
import { useMessages } from '@/ui/language';
import { useOnline } from '@/ui/use-online';
import { cofMessages } from './messages';

export interface CofOffer {
  /** The versions in force, of which there is at least one. */
  versions: NonNullable<Team['cofs']>;
  /** Why this person cannot be sent one now. */
  obstacle?: string;
}

/** Undefined until an admin has uploaded a version and the server has a way to mail it. */
export function useCofOffer(person: PersonSummary): CofOffer | undefined {
  const { obstacles } = useMessages(cofMessages);
  const team = useTeam();
  const isOnline = useOnline();
  const whole = usePerson(person.id);
  if (!team?.mail || !team.cofs?.length) return undefined;
  const versions = team.cofs;
  if (person.work.trashed || isSpam(person)) return { versions, obstacle: obstacles.trashed };
  if (isOptedOut(person)) return { versions, obstacle: obstacles.optedOut };
  if (!isEmail(person.email)) return { versions, obstacle: obstacles.noEmail };
  if (whole && isEmailStopped(whole)) return { versions, obstacle: obstacles.stopped };
  return { versions, obstacle: isOnline ? undefined : obstacles.offline };
}
