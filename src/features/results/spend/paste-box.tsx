import { type ReactNode, useState } from 'react';
import { groupBy } from '@/domain/group-by';
import { addAmounts, type Pasted, readPastedSpend } from '@/domain/results/pasted-spend';
import { idOf, lineNamed, type SheetLine } from '@/domain/results/spend-sheet';
import { Button } from '@/ui/button';
import { Fold } from '@/ui/fold';
import { TextareaField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { useMonthList } from '../cost-notes';
import { useRowName } from '../use-row-name';
import { messages } from './messages';
import { type Placed, UnmatchedNames } from './unmatched-names';
import type { Sheet } from './use-sheet';

interface PasteBoxProps {
  month: string;
  lines: readonly SheetLine[];
  text: string;
  onText: (text: string) => void;
  onType: Sheet['type'];
}

/** Fills in the form from pasted text, once every doubt about it is settled. It saves nothing. */
export function PasteBox({ month, lines, text, onText, onType }: PasteBoxProps): ReactNode {
  const t = useMessages(messages).paste;
  const nameOf = useRowName();
  const listMonths = useMonthList(12);
  const [asked, setAsked] = useState<Pasted | { placed: Placed[]; kind?: 'source' | 'campaign' }>();
  const [filled, setFilled] = useState<number>();

  function fill(placed: readonly Placed[]): void {
    const kept = placed.flatMap(({ line, amount }) => (line ? { line, amount } : []));
    const groups = [...groupBy(kept, ({ line }) => idOf(line)).values()];
    for (const group of groups)
      onType(group[0]!.line, { amount: addAmounts(group.map(({ amount }) => amount)) });
    setAsked(undefined);
    setFilled(groups.length);
    onText('');
  }

  function read(column?: number): void {
    const pasted = readPastedSpend(text, month, column);
    if (!('lines' in pasted)) return setAsked(pasted);
    const placed = [...groupBy(pasted.lines, ({ name }) => name)].map(([name, repeats]) => ({
      name,
      amount: addAmounts(repeats.map(({ amount }) => amount)),
      line: lineNamed(name, lines, nameOf, pasted.kind),
    }));
    if (placed.every(({ line }) => line)) fill(placed);
    else setAsked({ placed, kind: pasted.kind });
  }

  function refusal(): string | undefined {
    if (asked && 'months' in asked)
      return (asked.months.length > 1 ? t.manyMonths : t.otherMonth)(listMonths(asked.months));
    return asked && 'problem' in asked ? t[asked.problem] : undefined;
  }

  return (
    <Fold title={t.title} needed={text !== ''}>
      <div className="grid grid-cols-1 gap-3 pb-2">
        <TextareaField
          label={t.label}
          hint={t.hint}
          error={refusal()}
          rows={4}
          wrap="off"
          value={text}
          onChange={({ target }) => {
            onText(target.value);
            setAsked(undefined);
            setFilled(undefined);
          }}
        />
        {asked && 'placed' in asked ? (
          <UnmatchedNames {...asked} lines={lines} onPlaced={fill} />
        ) : asked && 'columns' in asked ? (
          <div
            role="group"
            aria-label={t.whichColumn}
            className="flex flex-wrap items-center gap-2"
          >
            <p className="text-sm font-medium text-heading">{t.whichColumn}</p>
            {asked.columns.map(({ column, sample }) => (
              <Button key={column} variant="secondary" onClick={() => read(column)}>
                {sample}
              </Button>
            ))}
          </div>
        ) : (
          <div className="flex flex-wrap items-center gap-3">
            <Button variant="secondary" disabled={!text.trim()} onClick={() => read()}>
              {t.read}
            </Button>
            <p role="status" className="text-sm text-muted">
              {filled !== undefined && t.filled(filled)}
            </p>
          </div>
        )}
      </div>
    </Fold>
  );
}
