import { type ReactNode, useId, useState } from 'react';
import { parseAmount } from '@/domain/formats/amount';
import { formatMoney } from '@/domain/formats/money';
import { readingsOf, writeAmount } from '@/domain/results/pasted-spend';
import { problemOf, seenOn, type Typed, untouched } from '@/domain/results/spend-sheet';
import { useTeam } from '@/store/account/signed-in';
import { Button } from '@/ui/button';
import { Input, Select } from '@/ui/controls';
import { FieldError } from '@/ui/field';
import { useMessages } from '@/ui/language';
import { useRowName } from '../use-row-name';
import { messages } from './messages';
import type { Row } from './use-sheet';

interface SpendRowProps {
  row: Row;
  payers: string[];
  /** For a source, what it comes to with its campaigns. */
  counted?: number;
  /** How many times Save has been pressed. */
  attempts: number;
  onType: (change: Partial<Typed>) => void;
}

function Choices({ choices }: { choices: [label: string, choose: () => void][] }): ReactNode {
  return choices.map(([label, choose]) => (
    <Button key={label} variant="secondary" onClick={choose}>
      {label}
    </Button>
  ));
}

export function SpendRow({ row, payers, counted = 0, attempts, onType }: SpendRowProps): ReactNode {
  const t = useMessages(messages);
  const nameOf = useRowName();
  const id = useId();
  const members = useTeam()?.members;
  // A typed amount is marked at the next save. Marking it on blur would move whatever is being tapped.
  const [typed, setTyped] = useState<{ amount: string; attempts: number }>();
  const { line, amount, source, isContested } = row;
  const { saved } = line;
  const name = nameOf(line);
  const isFresh = typed?.amount === amount && typed.attempts === attempts;
  const problem = isFresh ? undefined : problemOf(row);
  const value = parseAmount(amount);
  const sourceName = (key: string): string => nameOf({ kind: 'source', key });

  let error: string | undefined = problem && t.problems[problem];
  let choices = (problem && readingsOf(amount))?.map((reading): [string, () => void] => [
    formatMoney(reading),
    () => onType({ amount: writeAmount(reading) }),
  ]);
  if (isContested) {
    const who = members?.find((member) => member.id === saved?.saved_by)?.name;
    const where = saved && saved.source !== source ? ` (${sourceName(saved.source)})` : '';
    error = saved ? t.changed(who, formatMoney(saved.amount) + where) : t.removed;
    choices = [
      [t.keepMine, () => onType({ seen: seenOn(line) })],
      [t.keepSaved, () => onType(untouched(line))],
    ];
  }
  const describedBy = error && `${id}-error`;

  return (
    <li className="grid grid-cols-[minmax(0,1fr)_8.5rem] items-center gap-x-3 gap-y-1.5 border-t py-2 sm:grid-cols-[minmax(0,1fr)_12rem_10rem]">
      <div className={line.kind === 'campaign' ? 'max-sm:col-span-2' : 'sm:col-span-2'}>
        <label htmlFor={id} className="block text-sm font-medium wrap-anywhere text-heading">
          {name}
        </label>
        <p className="text-xs text-muted">{t.leads(line.leads)}</p>
      </div>
      {line.kind === 'campaign' && (
        <Select
          aria-label={t.paidIn(name)}
          aria-invalid={problem === 'noSource' || undefined}
          aria-describedby={describedBy}
          value={source}
          onChange={({ target }) => onType({ source: target.value })}
        >
          {!source && <option value="">{t.chooseSource}</option>}
          {[...new Set([...payers, source])].filter(Boolean).map((key) => (
            <option key={key} value={key}>
              {sourceName(key)}
            </option>
          ))}
        </Select>
      )}
      <div className="relative">
        <span
          aria-hidden
          className="pointer-events-none absolute top-1/2 left-3.5 -translate-y-1/2 text-sm text-muted"
        >
          R$
        </span>
        <Input
          id={id}
          inputMode="decimal"
          className="pl-10 text-right tabular-nums"
          aria-invalid={(error && problem !== 'noSource') || undefined}
          aria-describedby={describedBy}
          value={amount}
          onChange={({ target }) => {
            setTyped({ amount: target.value, attempts });
            onType({ amount: target.value });
          }}
        />
      </div>
      {counted > 0 && !amount.trim() && (
        <p className="col-span-full text-xs text-muted sm:text-right">
          {t.summed(formatMoney(counted))}
        </p>
      )}
      {error ? (
        <div className="col-span-full flex flex-wrap items-center gap-2">
          <FieldError id={describedBy}>{error}</FieldError>
          {choices && <Choices choices={choices} />}
        </div>
      ) : (
        value !== undefined &&
        counted > value + 0.005 && (
          <p className="col-span-full text-xs text-warning-strong">
            {t.exceeded(formatMoney(counted))}
          </p>
        )
      )}
    </li>
  );
}
