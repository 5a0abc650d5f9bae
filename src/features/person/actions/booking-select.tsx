import type { ComponentProps, ReactNode } from 'react';
import {
  BOOKING_STATES,
  type BookingState,
  bookingStateOf,
  type Worked,
} from '@/domain/pipeline/work';
import { useLabels } from '@/store/leads/use-labels';
import { useActions } from './use-actions';
import { WorkSelect } from './work-select';

export function BookingSelect({
  lead,
  ...props
}: ComponentProps<'select'> & { lead: Worked }): ReactNode {
  const labels = useLabels();
  const { change } = useActions([lead]);
  return (
    <WorkSelect
      {...props}
      value={bookingStateOf(lead)}
      onChange={(state) => change({ booking: state as BookingState })}
    >
      {BOOKING_STATES.map((state) => (
        <option key={state} value={state}>
          {labels.value('booking', state)}
        </option>
      ))}
    </WorkSelect>
  );
}
