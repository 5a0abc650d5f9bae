import ical, { ICalEventStatus } from 'ical-generator';
import type { FairEvent } from '../content/events';
import { eventDays } from '../events';
import type { NewLead } from './lead';

/** São Paulo has had no daylight saving time since 2019. */
const OFFSET = '-03:00';

/** A calendar file for a booking. It is tentative: a booking is a request until staff confirm it. */
export function bookingCalendar({ id, data }: NewLead, event: FairEvent, brand: string): string {
  const day = eventDays(event).find(({ value }) => value === data.preferred_day);
  const slot = day?.slots.find(({ value }) => value === data.preferred_time);
  if (!day || !slot) throw new Error('The fair no longer has this slot');
  const calendar = ical({ prodId: { company: 'Vitrine', product: 'Agendamento', language: 'PT' } });
  calendar.createEvent({
    id,
    start: new Date(`${day.date}T${slot.start}${OFFSET}`),
    end: new Date(`${day.date}T${slot.end}${OFFSET}`),
    summary: `Reunião com ${brand} (a confirmar)`,
    description: `Pedido de reunião em ${event.name}. Nossa equipe entrará em contato para confirmar o horário.`,
    location: [event.stand && `Estande ${event.stand}`, event.pavilion, event.venue, event.address]
      .filter(Boolean)
      .join(', '),
    status: ICalEventStatus.TENTATIVE,
  });
  return calendar.toString();
}
