import type { ComponentProps, ReactNode } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import { setMeetingState } from '@/domain/pipeline/gestures';
import type { Meeting } from '@/domain/pipeline/meetings';
import { WORK_FIELDS } from '@/domain/pipeline/work-fields';
import { useToday } from '@/store/use-today';
import { useActions } from './use-actions';
import { WorkSelect } from './work-select';

/** The state of an arranged meeting, or of a fair's booking. */
export function MeetingSelect({
  person,
  meeting,
  ...props
}: ComponentProps<'select'> & { person: PersonSummary; meeting: Meeting }): ReactNode {
  const { run } = useActions([person]);
  const today = useToday();
  const field = meeting.booking ? 'booking' : 'meeting';
  // Nobody has come to a meeting on a later day. At a fair they may, by turning up early.
  const isPremature = (state: string): boolean =>
    !meeting.booking &&
    meeting.day > today &&
    state !== meeting.state &&
    ['attended', 'noShow'].includes(state);
  return (
    <WorkSelect
      {...props}
      value={meeting.state}
      field={field}
      options={Object.keys(WORK_FIELDS[field].options)
        .filter((id) => !isPremature(id))
        .map((id) => ({ id }))}
      onChange={(state) => run(setMeetingState(meeting, state))}
    />
  );
}
