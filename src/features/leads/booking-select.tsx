import type { ComponentProps, ReactNode } from 'react';
import {
  BOOKING_STATES,
  type BookingState,
  bookingStateOf,
  type Worked,
} from '@/domain/leads/work';
import { Select } from '@/ui/controls';
import { useActions } from './use-actions';
import { useLabels } from './use-labels';

export function BookingSelect({
  lead,
  ...props
}: ComponentProps<'select'> & { lead: Worked }): ReactNode {
  const labels = useLabels();
  const { change } = useActions([lead]);
  return (
    <Select
      {...props}
      value={bookingStateOf(lead)}
      onChange={({ target }) => change({ booking: target.value as BookingState })}
    >
      {BOOKING_STATES.map((state) => (
        <option key={state} value={state}>
          {labels.value('booking', state)}
        </option>
      ))}
    </Select>
  );
}
