import { useCallback, useMemo } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import { type Span, untilToday } from '@/domain/results/periods';
import { type Report, reportOf } from '@/domain/results/report';
import { readPeriod } from '@/online/results';
import { useAnswer } from '@/online/use-answer';
import { useMe } from '@/store/account/signed-in';
import { useDownloaded } from '@/store/sync-status';
import { useToday } from '@/store/use-today';

/** Everyone on this device. Undefined while loading. */
export type People = readonly PersonSummary[] | undefined;

export interface Counted<Value> {
  /** Undefined while loading, and after an `error`. */
  answer?: Value;
  error?: unknown;
  reload: () => void;
}

/** Marketing's device holds no people, so it has none to count or to open. */
export function useHoldsPeople(): boolean {
  return useMe().role !== 'marketing';
}

/** An admin's device counts its own people, offline too, and marketing's asks the server. `counting` must be stable. */
export function useCounted<Value>(
  people: People,
  counting: { here: (people: readonly PersonSummary[]) => Value; there: () => Promise<Value> },
): Counted<Value> {
  const holdsPeople = useHoldsPeople();
  const downloaded = useDownloaded();
  const hasSome = holdsPeople && (downloaded === 'part' || downloaded === 'all');
  const answer = useMemo(
    () => (hasSome && people ? counting.here(people) : undefined),
    [hasSome, people, counting],
  );
  const asked = useAnswer(
    useCallback(async () => (holdsPeople ? undefined : counting.there()), [holdsPeople, counting]),
  );
  return holdsPeople ? { answer, reload: asked.reload } : asked;
}

/** Stepping back a period shows one that has been counted already, for as long as nobody changes. */
const counted = new WeakMap<readonly PersonSummary[], Map<string, Report>>();

function countOnce(people: readonly PersonSummary[], span: Span): Report {
  const reports = counted.get(people) ?? new Map<string, Report>();
  const report = reports.get(span.from + span.to) ?? reportOf(people, span);
  counted.set(people, reports.set(span.from + span.to, report));
  return report;
}

/** What has happened in each of these periods, which must be stable. One that is listed twice is asked for once. */
export function useReports(people: People, spans: readonly Span[]): Counted<Report[]> {
  const today = useToday();
  const counting = useMemo(
    () => ({
      here: (all: readonly PersonSummary[]) =>
        spans.map((span) => countOnce(all, untilToday(span, today))),
      there() {
        const asked = new Map(
          [...new Set(spans)].map((span) => [span, readPeriod(untilToday(span, today))]),
        );
        return Promise.all(spans.map((span) => asked.get(span)!));
      },
    }),
    [spans, today],
  );
  return useCounted(people, counting);
}
