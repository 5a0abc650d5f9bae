import type { ComponentProps, ReactNode } from 'react';
import { useLabels } from '@/store/leads/use-labels';
import { Select } from '@/ui/controls';
import { useSettledValue } from '@/ui/use-settled-value';

type WorkSelectProps = Omit<ComponentProps<'select'>, 'value' | 'onChange'> & {
  value: string;
  /** An option with no `name` has the label of this field's value. */
  field?: string;
  options: { id: string; name?: string }[];
  onChange: (value: string) => void;
};

/**
 * A select whose choice is recorded at once, so arrowing through its options must not count.
 * A value that is none of the options, such as one from a later release, is shown as it is.
 */
export function WorkSelect({
  value,
  field = '',
  options,
  onChange,
  ...props
}: WorkSelectProps): ReactNode {
  const labels = useLabels();
  const { shown, change, handlers } = useSettledValue(value, onChange);
  const isListed = options.some(({ id }) => id === value);
  return (
    <Select {...props} {...handlers} value={shown} onChange={({ target }) => change(target.value)}>
      {[...(isListed ? [] : [{ id: value, name: undefined }]), ...options].map(({ id, name }) => (
        <option key={id} value={id}>
          {name ?? labels.value(field, id)}
        </option>
      ))}
    </Select>
  );
}
