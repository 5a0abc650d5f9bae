import type { Activity } from '../capture/lead';
import type { Meeting } from '../pipeline/meetings';

/**
 * The candidate's last answer about this meeting, unless it has been moved since. Adding a place that it
 * lacked is no move. The server has the same rule, as `private.standing_answer`.
 */
export function standingAnswer(
  activities: readonly Activity[],
  { day, time, place, booking }: Meeting,
): Activity | undefined {
  const latest = activities.findLast(
    ({ kind, data }) => kind === 'answer' && data.booking === (booking?.id ?? ''),
  );
  const said = latest?.data;
  const isSame =
    said?.day === day &&
    said.time === (booking?.booking?.time ?? time) &&
    (said.place === '' || said.place === place);
  return isSame ? latest : undefined;
}
