import { type ReactNode, use } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { isRepeatedBooking, whyRebook } from '@/domain/capture/places';
import type { Person } from '@/domain/people/person';
import { summarizeLead } from '@/domain/people/summary';
import { moveBooking } from '@/domain/pipeline/gestures';
import { correctedData, withWorkOf } from '@/domain/pipeline/work';
import { events, type FairEvent } from '@/domain/site/content/events';
import { eventDays } from '@/domain/site/events';
import { useDocument } from '@/store/documents/use-document';
import { FairsContext } from '@/store/documents/use-known-fairs';
import { useLabels } from '@/store/leads/use-labels';
import { useKnownPlaces } from '@/store/outbox/known-places';
import { useServerTime } from '@/store/use-server-time';
import { Field } from '@/ui/field';
import { useMessages } from '@/ui/language';
import { BookingSelect } from '../actions/booking-select';
import { useActions } from '../actions/use-actions';
import { WorkSelect } from '../actions/work-select';
import { detailMessages } from './messages';

interface BookingProps {
  person: Person;
  lead: Lead;
}

/** Moves a booking to another slot of its fair. */
function SlotSelect({ person, lead, fair }: BookingProps & { fair: FairEvent }): ReactNode {
  const t = useMessages(detailMessages);
  const labels = useLabels();
  const { run } = useActions([person]);
  const now = useServerTime();
  const places = useKnownPlaces(fair, now);
  const { preferred_day, preferred_time } = correctedData(lead);
  const slots = eventDays(fair).flatMap(({ value: day, date, slots: times }) =>
    times.map(({ value: time }) => {
      const full = places?.isFull(day, time) ? ` (${t.full})` : '';
      const name = `${labels.value('preferred_day', day)} · ${time}${full}`;
      return { id: `${day} ${time}`, name, day, date, time };
    }),
  );
  const held = `${preferred_day} ${preferred_time}`;
  const rebook = whyRebook(summarizeLead(withWorkOf(person, lead)), useDocument(events).items, now);

  function move(chosen: string): void {
    const slot = slots.find(({ id }) => id === chosen);
    if (slot) void run(moveBooking(lead.id, slot));
  }

  return (
    <Field label={t.slot} hint={rebook ? t.rebook[rebook] : t.slotHint}>
      {(control) => (
        <WorkSelect
          {...control}
          value={held}
          options={
            slots.some(({ id }) => id === held) ? slots : [{ id: held, name: '—' }, ...slots]
          }
          onChange={move}
        />
      )}
    </Field>
  );
}

/** One booking's state and slot, on a row of their own. */
export function BookingControls({ person, lead }: BookingProps): ReactNode {
  const t = useMessages(detailMessages);
  const labels = useLabels();
  const fair = use(FairsContext).find(({ id }) => id === lead.event_id);
  const about = [person.later.length > 0 && fair?.name, isRepeatedBooking(lead) && t.repeatedOne];
  return (
    <div className="col-span-full grid grid-cols-subgrid items-start gap-y-3">
      <Field label={labels.work('booking')} hint={about.filter(Boolean).join(' · ') || undefined}>
        {(control) => <BookingSelect {...control} person={person} booking={lead} />}
      </Field>
      {fair && <SlotSelect person={person} lead={lead} fair={fair} />}
    </div>
  );
}
