import * as v from 'valibot';
import { type Group, type Period, type Result, resultSchema } from '@/domain/results/results';
import { callAsUser } from './session';

export function readResults(group_by: Group, { from, to }: Period): Promise<Result[]> {
  const args = { group_by, first_day: from ?? null, last_day: to ?? null };
  return callAsUser('read_results', args, v.array(resultSchema));
}
