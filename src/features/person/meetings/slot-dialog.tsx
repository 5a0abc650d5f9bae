import { type ReactNode, useState } from 'react';
import { upcomingDays } from '@/domain/capture/slots';
import type { LeadSummary } from '@/domain/people/summary';
import { type Gesture, moveBooking } from '@/domain/pipeline/gestures';
import type { FairEvent } from '@/domain/site/content/events';
import { eventDays } from '@/domain/site/events';
import { useLabels } from '@/store/leads/use-labels';
import { useKnownPlaces } from '@/store/outbox/known-places';
import { useServerNow } from '@/store/use-today';
import { FormDialog } from '@/ui/form-dialog';
import { SelectField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { stepMessages } from '../steps/messages';
import { meetingMessages } from './messages';

interface SlotDialogProps {
  lead: LeadSummary;
  fair: FairEvent;
  onAnswer: (move?: Gesture) => void;
}

/** Moves a booking to a slot of its fair that has not passed. */
export function SlotDialog({ lead, fair, onAnswer }: SlotDialogProps): ReactNode {
  const t = useMessages(meetingMessages);
  const { rescheduleTitle } = useMessages(stepMessages);
  const labels = useLabels();
  const now = useServerNow();
  const places = useKnownPlaces(fair, now);
  const [chosen, setChosen] = useState(`${lead.booking?.day} ${lead.booking?.time}`);
  const slots = upcomingDays(eventDays(fair), now).flatMap(({ value: day, date, slots: times }) =>
    times.map(({ value: time }) => {
      const full = places?.isFull(day, time) ? ` (${t.full})` : '';
      const name = `${labels.value('preferred_day', day)} · ${time}${full}`;
      return { id: `${day} ${time}`, name, day, date, time };
    }),
  );
  const slot = slots.find(({ id }) => id === chosen) ?? slots[0];
  return (
    <FormDialog
      title={rescheduleTitle}
      description={fair.name}
      onSubmit={() => onAnswer(slot && moveBooking(lead.id, slot))}
      onClose={() => onAnswer()}
    >
      <SelectField
        label={t.slot}
        hint={t.slotHint}
        options={slots}
        value={slot?.id}
        onChoose={setChosen}
      />
    </FormDialog>
  );
}
