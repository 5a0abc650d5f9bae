import type { FairEvent } from '@/domain/content/events';
import { bookingCalendar } from '@/domain/leads/booking-calendar';
import type { NewLead } from '@/domain/leads/lead';
import { download } from '@/ui/download';

export function downloadCalendar(booking: NewLead, event: FairEvent, brand: string): void {
  const calendar = bookingCalendar(booking, event, brand);
  download(new Blob([calendar], { type: 'text/calendar' }), `${event.slug}.ics`);
}
