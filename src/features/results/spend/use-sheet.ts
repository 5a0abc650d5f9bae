import { use, useCallback, useMemo, useState } from 'react';
import { spendBySource } from '@/domain/results/costs';
import { spanAround } from '@/domain/results/periods';
import type { SpendChange } from '@/domain/results/spend';
import {
  changeOf,
  idOf,
  isSame,
  problemOf,
  seenOn,
  type SheetLine,
  sheetOf,
  type Typed,
  untouched,
} from '@/domain/results/spend-sheet';
import { campaigns } from '@/domain/site/content/campaigns';
import { notHidden } from '@/domain/site/content/site-fields';
import { readArrivals, readSpend } from '@/online/spend';
import { useAnswer } from '@/online/use-answer';
import { useDocument } from '@/store/documents/use-document';
import { FairsContext } from '@/store/documents/use-known-fairs';

export interface Row extends Typed {
  /** A colleague has saved something else since the typing began. */
  isContested: boolean;
}

export interface Sheet {
  /** Every line that has a name. Undefined until the server has answered. */
  lines?: SheetLine[];
  error?: unknown;
  reload: () => Promise<void>;
  /** The lines on the form. */
  rows: Row[];
  changes: SpendChange[];
  hasProblems: boolean;
  /** What each source comes to, as the results will count it. */
  bySource: Map<string, number>;
  /** Puts a line on the form, with any change to it. */
  type: (line: SheetLine, change?: Partial<Typed>) => void;
  /** Forgets all the typing. */
  clear: () => void;
}

/** A month's spend as the server has it, under what has been typed. The typing outlasts any failure to load or save. */
export function useSheet(month: string): Sheet {
  const fairs = use(FairsContext);
  const { items } = useDocument(campaigns);
  const [typed, setTyped] = useState(new Map<string, Typed>());
  const { answer, error, reload } = useAnswer(
    useCallback(
      () => Promise.all([readSpend(), readArrivals(spanAround(`${month}-01`, 'month'))]),
      [month],
    ),
  );
  const lines = useMemo(() => {
    const pages = notHidden(items).map(({ tag }) => String(tag));
    return answer && sheetOf({ month, spend: answer[0], arrivals: answer[1], pages, fairs });
  }, [answer, month, items, fairs]);

  const known = new Map(lines?.map((line) => [idOf(line), line]));
  for (const [id, { line }] of typed)
    if (!known.has(id)) known.set(id, { ...line, saved: undefined });
  const rows = [...known].flatMap(([id, line]): Row | [] => {
    if (!line.isListed && !typed.has(id)) return [];
    const row = { ...(typed.get(id) ?? untouched(line)), line };
    const isTheirs = [row.seen, changeOf(row)].some((own) => isSame(own, seenOn(line)));
    return { ...row, isContested: !isTheirs };
  });
  const amounts = rows.flatMap((row) => {
    const { amount, ...line } = changeOf(row);
    return amount === null || problemOf(row) === 'doubtful' ? [] : { ...line, amount, month };
  });

  return {
    lines,
    error,
    reload,
    rows,
    changes: rows
      .filter((row) => problemOf(row) || !isSame(changeOf(row), seenOn(row.line)))
      .map(changeOf),
    hasProblems: rows.some((row) => row.isContested || problemOf(row)),
    bySource: new Map(spendBySource(amounts).map(({ key, amount }) => [key, amount])),
    type: (line, change) =>
      setTyped((held) =>
        new Map(held).set(idOf(line), { ...(held.get(idOf(line)) ?? untouched(line)), ...change }),
      ),
    clear: () => setTyped(new Map()),
  };
}
