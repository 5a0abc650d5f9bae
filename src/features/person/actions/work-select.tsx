import type { ComponentProps, ReactNode } from 'react';
import { Select } from '@/ui/controls';
import { useSettledValue } from '@/ui/use-settled-value';

type WorkSelectProps = Omit<ComponentProps<'select'>, 'value' | 'onChange'> & {
  value: string;
  onChange: (value: string) => void;
};

/** A select whose choice is recorded at once, so arrowing through its options must not count. */
export function WorkSelect({ value, onChange, ...props }: WorkSelectProps): ReactNode {
  const { shown, change, handlers } = useSettledValue(value, onChange);
  return (
    <Select
      {...props}
      {...handlers}
      value={shown}
      onChange={({ target }) => change(target.value)}
    />
  );
}
