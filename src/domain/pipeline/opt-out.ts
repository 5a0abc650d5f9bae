import type { Worked } from './work';

/** Whether they have asked not to be contacted again. As `private.is_opted_out`. */
export function isOptedOut({ work }: Pick<Worked, 'work'>): boolean {
  return (work.optedOutAt ?? null) !== null;
}
