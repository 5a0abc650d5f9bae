import { bookingCalendar } from '@/domain/capture/booking-calendar';
import type { AskedSlot } from '@/domain/capture/slots';
import { download } from '@/ui/download';
import type { ShownFair } from './setback';

export function downloadCalendar(id: string, slot: AskedSlot, fair: ShownFair): void {
  const calendar = bookingCalendar(id, slot, fair);
  download(new Blob([calendar], { type: 'text/calendar' }), `${fair.event.slug}.ics`);
}
