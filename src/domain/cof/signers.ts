import { doubtfulContact } from '../candidate/link-contacts';
import type { Activity, Lead } from '../capture/lead';
import { dayOf } from '../formats/time';
import { matchPerson } from '../people/matching';
import { leadsOf, type Person } from '../people/person';
import { contactOf } from '../people/summary';
import { correctedData } from '../pipeline/work';
import { receivedCofs } from './progress';

/** Who confirmed a receipt, by the name that they typed and the address that took the code. */
export interface Signer {
  receipt: Activity;
  day: string;
  name: string;
  email: string;
  isOtherName: boolean;
  isOtherEmail: boolean;
  /** It is the record's, but only some of the person's leads gave it. */
  isDoubtfulEmail: boolean;
}

/** Such a receipt may not be the person's, so its version can be sent again. `send_cof` has the same rule. */
export function isSomeoneElse({ isOtherName, isOtherEmail }: Signer): boolean {
  return isOtherName || isOtherEmail;
}

/** One for each receipt, oldest first. */
export function signersOf(person: Person): Signer[] {
  const record = contactOf(correctedData(person));
  return person.activities
    .filter((activity) => receivedCofs([activity]).length > 0)
    .map((receipt) => {
      const signer = contactOf(receipt.data);
      // With the same contacts on both sides, only the names decide.
      const fits = matchPerson(signer, [{ ...signer, name: record.name }]);
      return {
        receipt,
        day: dayOf(receipt.at),
        name: signer.name,
        email: signer.email,
        isOtherName: record.name !== '' && !fits,
        isOtherEmail: signer.email !== record.email,
        isDoubtfulEmail: signer.email === doubtfulContact(person, 'email')?.contact,
      };
    });
}

/** The first lead of the side that has a receipt once `leaving` are split off. A preview of `private.sort_cofs`. */
export function keeperOf(
  person: Person,
  leaving: readonly string[],
  { receipt, email }: Signer,
): Lead | undefined {
  const sides = [false, true].map((leaves) =>
    leadsOf<Lead>(person).filter(({ id }) => leaving.includes(id) === leaves),
  );
  const givers = sides.filter((side) => side.some(({ data }) => contactOf(data).email === email));
  const wasBrought = receipt.lead_id !== person.id && leaving.includes(receipt.lead_id ?? '');
  return (givers.length === 1 ? givers[0] : sides[Number(wasBrought)])?.[0];
}
