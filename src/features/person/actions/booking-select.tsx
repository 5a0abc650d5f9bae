import type { ComponentProps, ReactNode } from 'react';
import { setBooking } from '@/domain/pipeline/gestures';
import {
  BOOKING_STATES,
  type BookingState,
  bookingStateOf,
  type Worked,
} from '@/domain/pipeline/work';
import type { Seen } from '@/store/leads/act';
import { useActions } from './use-actions';
import { WorkSelect } from './work-select';

export function BookingSelect({
  person,
  booking,
  ...props
}: ComponentProps<'select'> & { person: Seen; booking: Worked }): ReactNode {
  const { run } = useActions([person]);
  return (
    <WorkSelect
      {...props}
      value={bookingStateOf(booking)}
      field="booking"
      options={BOOKING_STATES.map((id) => ({ id }))}
      onChange={(state) => run(setBooking(booking.id, state as BookingState))}
    />
  );
}
