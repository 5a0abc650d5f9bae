import { type ReactNode, useState } from 'react';
import type { PastedLine } from '@/domain/results/pasted-spend';
import { SPEND_KINDS } from '@/domain/results/spend';
import { idOf, newLine, payersAmong, type SheetLine } from '@/domain/results/spend-sheet';
import { Button } from '@/ui/button';
import { Select } from '@/ui/controls';
import { SelectField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { useRowName } from '../use-row-name';
import { messages } from './messages';

/** A pasted name, with the line of the form that it stands for. */
export interface Placed extends PastedLine {
  line?: SheetLine;
}

interface UnmatchedProps {
  placed: Placed[];
  /** What the report calls its names. */
  kind?: 'source' | 'campaign';
  lines: readonly SheetLine[];
  onPlaced: (placed: Placed[]) => void;
}

const NEW = ['campaign', 'source'] as const;

/** Asks once about each pasted name that has no line. */
export function UnmatchedNames({ placed, kind, lines, onPlaced }: UnmatchedProps): ReactNode {
  const { paste: t, kinds, chooseSource } = useMessages(messages);
  const nameOf = useRowName();
  const unmatched = placed.filter(({ line }) => !line);
  // Each choice is a line's id, the kind of a new line, `skip`, or empty until it is made.
  const [choices, setChoices] = useState(
    new Map<string, string>(unmatched.map(({ name }) => [name, kind ?? ''])),
  );
  const [source, setSource] = useState('');

  function lineFor(name: string): SheetLine | undefined {
    const choice = choices.get(name);
    const made = NEW.flatMap((one) => (one === choice ? newLine(one, name) : []))[0];
    const held = lines.find((line) => idOf(line) === (made ? idOf(made) : choice));
    return held ?? (made && { ...made, source: made.source || source });
  }

  return (
    <section
      aria-label={t.unmatched(unmatched.length)}
      className="grid grid-cols-1 gap-3 rounded-xl bg-surface p-4"
    >
      <div className="text-sm">
        <p className="font-semibold text-heading">{t.unmatched(unmatched.length)}</p>
        <p>{t.unmatchedWhy}</p>
      </div>
      {unmatched.map(({ name, amount }) => (
        <div
          key={name}
          className="grid grid-cols-1 items-center gap-x-3 gap-y-1 sm:grid-cols-[1fr_16rem]"
        >
          <p className="text-sm wrap-anywhere">
            <span className="font-medium text-heading">{name}</span> · {amount}
          </p>
          <Select
            aria-label={name}
            value={choices.get(name)}
            onChange={({ target }) => setChoices(new Map(choices).set(name, target.value))}
          >
            <option value="" disabled>
              {t.choose}
            </option>
            <option value="skip">{t.skip}</option>
            {NEW.map((one) => (
              <option key={one} value={one}>
                {t.asNew[one]}
              </option>
            ))}
            {SPEND_KINDS.map((one) => (
              <optgroup key={one} label={kinds[one]}>
                {lines
                  .filter((line) => line.kind === one)
                  .map((line) => (
                    <option key={line.key} value={idOf(line)}>
                      {nameOf(line)}
                    </option>
                  ))}
              </optgroup>
            ))}
          </Select>
        </div>
      ))}
      <div className="flex flex-wrap items-end justify-between gap-3">
        {[...choices.values()].includes('campaign') && (
          <SelectField
            label={t.newSource}
            options={['', ...payersAmong(lines)].map((id) => ({
              id,
              name: nameOf({ kind: 'source', key: id }) || chooseSource,
            }))}
            value={source}
            onChoose={setSource}
          />
        )}
        <Button
          className="ml-auto"
          disabled={[...choices.values()].includes('')}
          onClick={() =>
            onPlaced(placed.map((one) => ({ ...one, line: one.line ?? lineFor(one.name) })))
          }
        >
          {t.confirm}
        </Button>
      </div>
    </section>
  );
}
