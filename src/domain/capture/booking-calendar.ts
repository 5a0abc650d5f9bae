import ical, { ICalEventStatus } from 'ical-generator';
import type { BookingFormSetup } from './form-setup';
import { type AskedSlot, instantOf } from './slots';

/** A calendar file for a booking. It is tentative: a booking is a request until staff confirm it. */
export function bookingCalendar(
  id: string,
  { date, time }: AskedSlot,
  { event, days, brand }: Pick<BookingFormSetup, 'event' | 'days' | 'brand'>,
): string {
  const slot = days.find((day) => day.date === date)?.slots.find(({ value }) => value === time);
  if (!slot) throw new Error('The fair no longer has this slot');
  const calendar = ical({ prodId: { company: 'Vitrine', product: 'Agendamento', language: 'PT' } });
  calendar.createEvent({
    id,
    start: new Date(instantOf(date, slot.start)),
    end: new Date(instantOf(date, slot.end)),
    summary: `Reunião com ${brand} (a confirmar)`,
    description: `Pedido de reunião em ${event.name}. Nossa equipe entrará em contato para confirmar o horário.`,
    location: [event.stand && `Estande ${event.stand}`, event.pavilion, event.venue, event.address]
      .filter(Boolean)
      .join(', '),
    status: ICalEventStatus.TENTATIVE,
  });
  return calendar.toString();
}
