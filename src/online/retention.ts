import * as v from 'valibot';
import { callAsUser } from './session';

/** How many people would go to the trash now. */
export function countRetention(months: number): Promise<number> {
  return callAsUser('count_retention', { months }, v.number());
}

/** 0 keeps everyone. */
export function saveRetention(months: number): Promise<unknown> {
  return callAsUser('save_retention', { months }, v.unknown());
}
