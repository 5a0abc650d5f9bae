import { v5 as uuidFromName } from 'uuid';
import type { NewLead } from './lead';
import { originOf, touchesOf, type Trail } from './origin';

/** One press of a form's button. */
export interface Submit {
  /** Its draft's random seed, and its entries as JSON. */
  attempt: [seed: string, entries: string];
  lead: Omit<NewLead, 'id'>;
  /** A tablet that strangers share has none. */
  trail?: Trail;
}

/** The id follows from the attempt. So a second try, from another page or a copy of the tab, is a repeat and not a second lead. */
export function wholeLead({ attempt, lead, trail }: Submit): NewLead {
  const origin = trail && originOf(touchesOf(trail), Date.parse(lead.captured_at));
  return {
    ...lead,
    id: uuidFromName(attempt.join(), uuidFromName.URL),
    context: { ...origin, ...lead.context },
  };
}
