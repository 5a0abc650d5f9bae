import type { BookingFormSetup, PageFormSetup } from './form-setup';
import type { FormId, LeadContext, NewLead } from './lead';
import { answersTo, type Entries, type Question, sizeProblem } from './questions';
import type { AskedSlot } from './slots';

// What a form's entries amount to. The page's first script and the form's own code both ask here.

export const OPT_IN = 'marketing_opt_in';

/**
 * A field that people cannot see or reach, and that form-filling robots tend to fill. So can a
 * browser's autofill, so such a lead is only flagged: it is stored and posted like any other.
 */
export const TRAP = 'website';

const MAX_URL_LENGTH = 1500;

export function formIdOf(setup: PageFormSetup): FormId {
  return 'event' in setup ? 'scheduling' : 'contact';
}

/** It is unique among the site's forms. */
export function formNameOf(setup: PageFormSetup): string {
  return 'event' in setup ? `scheduling:${setup.event.id}` : 'contact';
}

/** Why these entries cannot be sent at all, if they cannot. */
export function refusalOf(
  setup: PageFormSetup,
  questions: readonly Question[],
  entries: Entries,
): string | undefined {
  return 'refused' in setup && entries.interestType === setup.refused.interestType
    ? setup.refused.reason
    : sizeProblem(questions, entries);
}

/** The form's fair or campaign, and the lasting ids of what was chosen. */
function ownContext(setup: PageFormSetup, entries: Entries, address: string): LeadContext {
  if ('event' in setup)
    return { event: setup.event.slug, event_id: setup.event.id, date: entries.preferred_day };
  // A campaign's page counts as a link with its tag, unless the link came with a tag of its own.
  const tagged = /[?&]utm_campaign=[^&#]/i.test(address);
  return {
    ...(setup.campaignTag !== undefined && !tagged && { utm_campaign: setup.campaignTag }),
    model: entries.investmentAmount || setup.model,
  };
}

/** The lead that these entries make now, on the page at `address`. Its id and origin are added by `wholeLead`. */
export function leadOf(
  setup: PageFormSetup,
  questions: readonly Question[],
  entries: Entries,
  address: string,
): Omit<NewLead, 'id'> {
  return {
    form_id: formIdOf(setup),
    data: answersTo(questions, entries),
    context: {
      page_url: address.slice(0, MAX_URL_LENGTH),
      ...ownContext(setup, entries, address),
      notice_version: setup.privacy.version,
      marketing_opt_in: Boolean(entries[OPT_IN]),
      trap: Boolean(entries[TRAP]) || undefined,
    },
    captured_at: new Date().toISOString(),
  };
}

export function askedSlot(
  { event, days }: BookingFormSetup,
  { preferred_day: date = '', preferred_time: time = '' }: Entries,
): AskedSlot {
  const day = days.find((other) => other.date === date);
  const label = `${day?.label}, das ${day?.slots.find(({ value }) => value === time)?.label}`;
  return { eventId: event.id, date, time, label };
}
