import { defaultRangeExtractor, useWindowVirtualizer } from '@tanstack/react-virtual';
import {
  type CSSProperties,
  type RefObject,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useState,
} from 'react';
import { usePainted } from '../use-painted';
import type { Row } from '../use-shown';

interface Options {
  /** The element that holds the rows. */
  holder: RefObject<HTMLElement | null>;
  rows: readonly Row[];
  /** In rem. With fixed heights, 50,000 rows need no measuring. */
  heights: { person: number; heading: number };
  /** The person to bring into view. */
  openId: string | undefined;
  /** A row that is drawn even when it is out of view, so that it keeps the focus. */
  kept?: number;
}

interface WindowRows {
  height: number;
  drawn: { row: Row; index: number; key: string; style: CSSProperties }[];
  reveal: (index: number) => void;
}

/** Clears the panel's header and a table's titles. */
const TOP_BARS_REM = 7.5;

export function useRem(): number {
  return useState(() => parseFloat(getComputedStyle(document.documentElement).fontSize))[0];
}

/** The few rows of a long list that the window shows. */
export function useWindowRows({ holder, rows, heights, openId, kept = -1 }: Options): WindowRows {
  const [top, setTop] = useState(0);
  const rem = useRem();
  const { person, heading } = heights;
  // The virtualiser works the offsets out again when its key function changes, as it must if headings move.
  // oxlint-disable-next-line react-hooks/exhaustive-deps
  const getItemKey = useCallback((index: number) => index, [rows, person, heading]);
  // oxlint-disable-next-line react/incompatible-library -- The virtualiser never leaves this hook.
  const virtualizer = useWindowVirtualizer({
    count: rows.length,
    getItemKey,
    estimateSize: (index) => ('id' in (rows[index] ?? {}) ? person : heading) * rem,
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) => {
        const shown = defaultRangeExtractor(range);
        const isMissing = kept >= 0 && kept < range.count && !shown.includes(kept);
        return isMissing ? [...shown, kept].sort((a, b) => a - b) : shown;
      },
      [kept],
    ),
    scrollMargin: top,
    scrollPaddingStart: TOP_BARS_REM * rem,
    scrollPaddingEnd: person * rem,
    overscan: usePainted() ? 6 : 0,
  });

  // Whatever opens above the list, such as the filters, moves it and resizes the page.
  useLayoutEffect(() => {
    const measure = (): void =>
      setTop(Math.round((holder.current?.getBoundingClientRect().top ?? 0) + scrollY));
    const observer = new ResizeObserver(measure);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [holder]);

  const revealPerson = useEffectEvent((id: string) => {
    const index = rows.findIndex((row) => 'id' in row && row.id === id);
    if (index >= 0) virtualizer.scrollToIndex(index);
  });
  useEffect(() => {
    if (openId) revealPerson(openId);
  }, [openId]);

  return {
    height: virtualizer.getTotalSize(),
    drawn: virtualizer.getVirtualItems().flatMap(({ index, start, size }) => {
      const row = rows[index];
      if (!row) return [];
      const key = 'id' in row ? `${row.id} ${row.booked?.id ?? Boolean(row.meeting)}` : `${index}`;
      return { row, index, key, style: { top: start - top, height: size } };
    }),
    reveal: (index) => virtualizer.scrollToIndex(index),
  };
}
