import type { ReactNode } from 'react';
import { Checkbox } from './controls';

interface ChecklistProps {
  legend: string;
  hint?: string;
  options: readonly { id: string; name: string }[];
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
  className?: string;
}

/** Any number of choices among `options`, given back in their order. */
export function Checklist({
  legend,
  hint,
  options,
  chosen,
  onChange,
  className,
}: ChecklistProps): ReactNode {
  const toggle = (toggled: string): void =>
    onChange(options.map(({ id }) => id).filter((id) => chosen.includes(id) !== (id === toggled)));
  return (
    <fieldset className="min-w-0">
      <legend className="text-sm font-medium text-heading">{legend}</legend>
      {hint && <p className="mt-1 text-sm text-muted">{hint}</p>}
      <div className={className}>
        {options.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            checked={chosen.includes(id)}
            onChange={() => toggle(id)}
          />
        ))}
      </div>
    </fieldset>
  );
}
