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

/** What has happened in each of these periods, which must be stable. One that is listed twice is counted once. */
export function useReports(people: People, spans: readonly Span[]): Counted<Report[]> {
  const today = useToday();
  const counting = useMemo(() => {
    function each<Value>(count: (span: Span) => Value): Value[] {
      const counted = new Map(
        [...new Set(spans)].map((span) => [span, count(untilToday(span, today))]),
      );
      return spans.map((span) => counted.get(span) as Value);
    }
    return {
      here: (all: readonly PersonSummary[]) => each((span) => reportOf(all, span)),
      there: () => Promise.all(each(readPeriod)),
    };
  }, [spans, today]);
  return useCounted(people, counting);
}
