import type { ReactNode } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { whyRebook } from '@/domain/capture/places';
import { summarize } from '@/domain/people/summary';
import { bookingStateOf, correctedData } from '@/domain/pipeline/work';
import { events, type FairEvent } from '@/domain/site/content/events';
import { eventDays } from '@/domain/site/events';
import { useDocument } from '@/store/documents/use-document';
import { useLabels } from '@/store/leads/use-labels';
import { readKnownPlaces } from '@/store/outbox/known-places';
import { useKnownPlaces } from '@/store/outbox/use-known-places';
import { useServerTime } from '@/store/use-server-time';
import { Field } from '@/ui/field';
import { useMessages } from '@/ui/language';
import { useActions } from '../actions/use-actions';
import { WorkSelect } from '../actions/work-select';
import { detailMessages } from './messages';

/** Moves a booking to another slot of its fair. The server puts it back on the waiting list if that one is full. */
export function SlotSelect({ lead, fair }: { lead: Lead; fair: FairEvent }): ReactNode {
  const t = useMessages(detailMessages);
  const labels = useLabels();
  const { change } = useActions([lead]);
  const now = useServerTime();
  const places = useKnownPlaces(readKnownPlaces, fair, now);
  const { preferred_day, preferred_time } = correctedData(lead);
  const slots = eventDays(fair).flatMap(({ value: day, date, slots: times }) =>
    times.map(({ value: time }) => ({ key: `${day} ${time}`, day, date, time })),
  );
  const held = `${preferred_day} ${preferred_time}`;
  const rebook = whyRebook(summarize(lead), useDocument(events).items, now);

  function move(key: string): void {
    const slot = slots.find((other) => other.key === key);
    if (!slot) return;
    void change({
      'contact:preferred_day': slot.day,
      'contact:preferred_time': slot.time,
      bookingDate: slot.date,
      booking: bookingStateOf(lead) === 'confirmed' ? 'confirmed' : 'requested',
    });
  }

  return (
    <Field label={t.slot} hint={rebook ? t.rebook[rebook] : t.slotHint}>
      {(control) => (
        <WorkSelect {...control} value={held} onChange={move}>
          {!slots.some(({ key }) => key === held) && <option value={held}>—</option>}
          {slots.map(({ key, day, time }) => (
            <option key={key} value={key}>
              {labels.value('preferred_day', day)} · {time}
              {places?.isFull(day, time) && ` (${t.full})`}
            </option>
          ))}
        </WorkSelect>
      )}
    </Field>
  );
}
