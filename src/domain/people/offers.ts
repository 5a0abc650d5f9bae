import type { Activity } from '../capture/lead';
import type { Json, JsonObject } from '../formats/json';
import { phoneDigits } from '../formats/phone-digits';
import { tidyText } from '../formats/text';
import { foldText } from '../formats/words';
import {
  CONTACT_FIELDS,
  type ContactField,
  correctedData,
  decisionOf,
  differing,
  fieldsWhere,
  isFlagged,
} from '../pipeline/work';
import { CONTACT_PREFIX } from '../pipeline/work-fields';
import { covers, isFiller, nameWords } from './matching';
import type { Person } from './person';
import { textOf } from './summary';

/** A detail that a later lead or a colleague gave, and that the record does not have. */
export interface Offer {
  field: ContactField;
  value: string;
}

const MOST_OFFERS = 3;

function isSame(field: ContactField, held: string, offered: string): boolean {
  if (field === 'phone') return phoneDigits(held) === phoneDigits(offered);
  // A shorter form of the name says nothing new.
  if (field === 'name') return covers(nameWords(held), nameWords(offered));
  return foldText(held) === foldText(offered);
}

/** For each field, the latest few. Nothing changes a record but a member's own choice. */
export function offersTo(person: Person): Offer[] {
  const details = correctedData(person);
  const text = (value: Json | undefined): string => tidyText(textOf(value)).slice(0, 254);
  const proposals = person.activities.filter(({ kind }) => kind === 'proposal');
  return CONTACT_FIELDS.flatMap((field) => {
    const known = [text(details[field])];
    const given = [
      ...person.later.filter((lead) => !isFlagged(lead)).map(({ data }) => data[field]),
      ...proposals.map(({ data }) => data[CONTACT_PREFIX + field]),
    ];
    for (const value of given.map(text).reverse()) {
      if (value && !isFiller(value) && !known.some((held) => isSame(field, held, value)))
        known.push(value);
    }
    return known.slice(1, 1 + MOST_OFFERS).map((value) => ({ field, value }));
  });
}

/** The decisions that a proposal can be used for in one tap. Details are offered by `offersTo`. */
const USABLE = ['stage', 'temperature', 'next_action', 'meeting', 'model', 'capital', 'dealValue'];

/** What a proposal would still set, unless the person has that already or someone has decided it since. */
export function stillProposed(person: Person, proposal: Activity): JsonObject | undefined {
  if (proposal.kind !== 'proposal') return undefined;
  const later = person.activities.slice(person.activities.indexOf(proposal) + 1);
  const decided = new Set(later.flatMap(({ data }) => Object.keys(data).map(decisionOf)));
  const fields = fieldsWhere(
    proposal.data,
    (field) => USABLE.includes(decisionOf(field)) && !decided.has(decisionOf(field)),
  );
  return differing(fields, person).some((field) => field !== 'lostFrom') ? fields : undefined;
}
