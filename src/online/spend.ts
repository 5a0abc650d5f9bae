import * as v from 'valibot';
import type { Period } from '@/domain/results/results';
import {
  type Arrival,
  arrivalSchema,
  type Spend,
  type SpendChange,
  spendSchema,
} from '@/domain/results/spend';
import { callAsUser } from './session';

export function readSpend(): Promise<Spend[]> {
  return callAsUser('read_spend', {}, v.array(spendSchema));
}

/** It fails with `spend_changed`, and saves nothing, if a colleague got to one of these lines first. */
export function saveSpend(month: string, changes: readonly SpendChange[]): Promise<unknown> {
  return callAsUser('save_spend', { month, changes: JSON.stringify(changes) }, v.unknown());
}

export function readArrivals({ from, to }: Period): Promise<Arrival[]> {
  const args = { first_day: from ?? null, last_day: to ?? null };
  return callAsUser('read_arrivals', args, v.array(arrivalSchema));
}
