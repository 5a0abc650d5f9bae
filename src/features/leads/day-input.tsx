import { type ComponentProps, type ReactNode, useState } from 'react';
import { isDay } from '@/domain/time';
import { Input } from '@/ui/controls';

const [FIRST, LAST] = ['2000-01-01', '2099-12-31'];

type DayInputProps = Omit<ComponentProps<'input'>, 'value' | 'onChange'> & {
  value: string;
  /** Called with a whole day, or with '' when it is cleared. */
  onChange: (day: string) => void;
};

/** A browser reports the years 0002, 0020 and 0202 on the way to 2026: those are kept as a draft. */
export function DayInput({ value, onChange, ...props }: DayInputProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  if (draft === value) setDraft(undefined);
  return (
    <Input
      {...props}
      type="date"
      min={FIRST}
      max={LAST}
      value={draft ?? value}
      onBlur={() => setDraft(undefined)}
      onChange={({ target }) => {
        setDraft(target.value);
        const whole = isDay(target.value) && target.value >= FIRST && target.value <= LAST;
        if (whole || (target.value === '' && !target.validity.badInput)) onChange(target.value);
      }}
    />
  );
}
