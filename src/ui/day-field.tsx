import type { ComponentProps, ReactNode } from 'react';
import { isDay } from '@/domain/formats/time';
import { InputField } from './labelled-controls';
import { useSettledValue } from './use-settled-value';

const [FIRST, LAST] = ['2000-01-01', '2099-12-31'];

type DayFieldProps = Omit<ComponentProps<typeof InputField>, 'value' | 'onChange'> & {
  value: string;
  /** Called with a whole day, or with '' when it is cleared. */
  onChange: (day: string) => void;
};

/** Longer than a slow typist takes between two keys. */
const PAUSE_MS = 1500;

/** On the way to 2026 a browser reports the years 0002, 0020 and 0202, which are no dates here. */
export function DayField({ value, onChange, ...props }: DayFieldProps): ReactNode {
  const { shown, change, handlers } = useSettledValue(value, onChange, PAUSE_MS);
  return (
    <InputField
      {...props}
      {...handlers}
      type="date"
      min={FIRST}
      max={LAST}
      value={shown}
      onChange={({ target }) => {
        const whole = isDay(target.value) && target.value >= FIRST && target.value <= LAST;
        change(target.value, whole || (target.value === '' && !target.validity.badInput));
      }}
    />
  );
}
