import type { ReactNode } from 'react';
import { tidyText } from '@/domain/formats/text';
import { NOTE_LIMIT } from '@/domain/pipeline/activities';
import type { WorkField } from '@/domain/pipeline/work-fields';
import { DayField } from '@/ui/day-field';
import { Field } from '@/ui/field';
import { InputField } from '@/ui/labelled-controls';
import { useLanguage } from '@/ui/language';
import { WorkSelect } from '../actions/work-select';

interface FieldControlProps {
  name: string;
  field: WorkField;
  value: string;
  hint?: string;
  /** What a choice calls having no value. Without it, the choice cannot be cleared. */
  blank?: string;
  /** An empty value clears the field. */
  onChange: (value: string) => void;
}

/** The plain control of a work field, by its kind. */
export function FieldControl(props: FieldControlProps): ReactNode {
  const { name, field, value, hint, blank, onChange } = props;
  const label = field.label?.[useLanguage()] ?? name;
  if (field.kind === 'day')
    return <DayField label={label} hint={hint} value={value} onChange={onChange} />;
  if (field.kind === 'choice') {
    const options = Object.keys(field.options).map((id) => ({ id }));
    return (
      <Field label={label} hint={hint}>
        {(control) => (
          <WorkSelect
            {...control}
            field={name}
            value={value}
            options={[...(blank ? [{ id: '', name: blank }] : []), ...options]}
            onChange={onChange}
          />
        )}
      </Field>
    );
  }
  return (
    <InputField
      key={value}
      label={label}
      hint={hint}
      defaultValue={value}
      maxLength={NOTE_LIMIT}
      onBlur={({ target }) => onChange(tidyText(target.value))}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  );
}
