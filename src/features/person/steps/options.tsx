import type { ReactNode } from 'react';
import { Button } from '@/ui/button';

interface OptionsProps<Id extends string> {
  /** Read out, and not shown. */
  label: string;
  options: readonly { id: Id; name: string }[];
  chosen: string | undefined;
  onChoose: (id: Id) => void;
}

/** One choice among a few, side by side on a row of their own. */
export function Options<Id extends string>(props: OptionsProps<Id>): ReactNode {
  const { label, options, chosen, onChoose } = props;
  return (
    <div role="group" aria-label={label} className="flex gap-1">
      {options.map(({ id, name }) => (
        <Button
          key={id}
          variant="secondary"
          aria-pressed={id === chosen}
          onClick={() => onChoose(id)}
          className="flex-1 touch-manipulation rounded-lg! px-1.5! py-1! leading-tight font-medium! aria-pressed:border-ink aria-pressed:bg-ink aria-pressed:text-on-ink pointer-fine:min-h-9"
        >
          {name}
        </Button>
      ))}
    </div>
  );
}
