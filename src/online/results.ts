import * as v from 'valibot';
import { type FairResults, fairResultsSchema } from '@/domain/results/fair';
import type { Span } from '@/domain/results/periods';
import { lineSchema, type Report } from '@/domain/results/report';
import { type Group, type Period, type Result, resultSchema } from '@/domain/results/results';
import { callAsUser } from './session';

export function readResults(group_by: Group, { from, to }: Period): Promise<Result[]> {
  const args = { group_by, first_day: from ?? null, last_day: to ?? null };
  return callAsUser('read_results', args, v.array(resultSchema));
}

export function readPeriod({ from, to }: Span): Promise<Report> {
  return callAsUser('read_period', { first_day: from, last_day: to }, v.array(lineSchema));
}

export function readFair(fair: string): Promise<FairResults> {
  return callAsUser('read_fair', { fair }, fairResultsSchema);
}

export function countPeople(): Promise<number> {
  return callAsUser('count_people', {}, v.number());
}
