import { bookingForm } from '@/domain/site/content/booking-form';
import { contactForm } from '@/domain/site/content/contact-form';
import { events } from '@/domain/site/content/events';
import { kioskWording } from '@/domain/site/content/wording';
import { readFrom } from '@/domain/site/fields/document';
import { pageOfEvent } from '@/domain/site/pages/pages';
import type { Place } from '@/domain/site/pages/parts';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import type { Subject } from '../preview/subject';

export const FAIR_TABS = ['overview', 'settings', 'forms'] as const;
export type FairTab = (typeof FAIR_TABS)[number];

const ON_FORMS = new Set<string>([contactForm.key, bookingForm.key, kioskWording.key]);

export function tabOf({ key }: Place): FairTab {
  return ON_FORMS.has(key) ? 'forms' : 'settings';
}

/** The id of the fair that a field belongs to, unless every fair shares it. */
export function fairOf(place: Place | undefined): string | undefined {
  return place?.key === events.key ? place.path?.split('.')[1] : undefined;
}

/** With no fair, the sample shows how one would look. */
export function subjectOf(
  stored: StoredDocuments,
  fairId: string | undefined,
  tab: FairTab,
  focus?: Place,
): Required<Pick<Subject, 'page'>> & Subject {
  const fair = readFrom(stored, events).items.find(({ id }) => id === fairId);
  const page = pageOfEvent(fair ?? events.defaults.items[0]!);
  if (tab !== 'forms') return { page };
  return focus?.key === bookingForm.key ? { page, at: 'form' } : { page, poster: true };
}
