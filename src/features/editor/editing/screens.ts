import { bookingForm } from '@/domain/site/content/booking-form';
import { confirmation } from '@/domain/site/content/confirmation';
import { contactForm } from '@/domain/site/content/contact-form';
import { events } from '@/domain/site/content/events';
import { media } from '@/domain/site/content/media';
import { eventWording, kioskWording, optionWording } from '@/domain/site/content/wording';
import { differences } from '@/domain/site/fields/differences';
import type { Place } from '@/domain/site/pages/parts';
import type { Changes } from '@/domain/sync/drafts';

export type Screen =
  | '/admin/content'
  | '/admin/stand'
  | '/admin/forms'
  | '/admin/styling'
  | '/admin/media';

const OF_FAIRS = new Set<string>([events.key, bookingForm.key, eventWording.key, kioskWording.key]);

/** The contact form's document also holds whether the stand asks each of its questions. */
export function isStandChoice({ key, path = '' }: Place): boolean {
  return key === contactForm.key && /\.(stand|onStand)$/.test(path);
}

/** The one screen that edits a field, or a document. */
export function screenOf(place: Place): Screen {
  const { key } = place;
  if (OF_FAIRS.has(key) || key.startsWith('content/event/') || isStandChoice(place))
    return '/admin/stand';
  if (key.startsWith('forms/') || key === confirmation.key || key === optionWording.key)
    return '/admin/forms';
  if (key.startsWith('styles/')) return '/admin/styling';
  return key === media.key ? '/admin/media' : '/admin/content';
}

/** Whether a screen edits any of these changes. */
export function editsAny(screen: Screen, changes: Changes): boolean {
  return Object.values(changes)
    .flatMap(({ key, seen, values }): Place[] =>
      key === contactForm.key
        ? differences(contactForm.fields, seen, values, 'pt').map(({ path }) => ({ key, path }))
        : [{ key }],
    )
    .some((place) => screenOf(place) === screen);
}
