import { type ReactNode, useId } from 'react';
import { Button } from './button';

interface ChipsProps<Value extends string> {
  label: string;
  options: readonly { id: Value; label: string }[];
  chosen: Value | undefined;
  onChoose: (id: Value) => void;
}

/** One choice among a few, each a tap away. A second tap leaves it chosen. */
export function Chips<Value extends string>(props: ChipsProps<Value>): ReactNode {
  const { label, options, chosen, onChoose } = props;
  const labelId = useId();
  return (
    <div role="group" aria-labelledby={labelId} className="grid gap-1.5 text-left">
      <p id={labelId} className="text-sm font-medium text-heading">
        {label}
      </p>
      <div className="flex flex-wrap gap-2">
        {options.map((option) => (
          <Button
            key={option.id}
            variant={option.id === chosen ? 'primary' : 'secondary'}
            aria-pressed={option.id === chosen}
            className="min-w-12 touch-manipulation border px-3! aria-pressed:border-transparent"
            onClick={() => onChoose(option.id)}
          >
            {option.label}
          </Button>
        ))}
      </div>
    </div>
  );
}
