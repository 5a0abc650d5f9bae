import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Json } from '@/domain/formats/json';
import { tidyText } from '@/domain/formats/text';
import { textOf } from '@/domain/people/summary';
import { NOTE_LIMIT } from '@/domain/pipeline/activities';
import { readDealAmount } from '@/domain/pipeline/deal';
import type { WorkField } from '@/domain/pipeline/work-fields';
import { useLabels } from '@/store/leads/use-labels';
import { DayField } from '@/ui/day-field';
import { Field } from '@/ui/field';
import { InputField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { WorkSelect } from '../actions/work-select';
import { stageMessages } from '../stage/messages';

interface FieldControlProps {
  name: string;
  field: WorkField;
  value: Json;
  hint?: string;
  /** What shows when there is no value. Without it, a choice cannot be cleared. */
  blank?: string;
  /** An empty value clears the field. Typing stays on screen until this has resolved. */
  onChange: (value: string | number) => Promise<unknown>;
}

/** A text or an amount, which is stored on Enter or on leaving it. Escape takes the typing back. */
function TypedControl({ name, field, value, hint, blank, onChange }: FieldControlProps): ReactNode {
  const { amountProblem, notSaved } = useMessages(stageMessages);
  const labels = useLabels();
  const [typed, setTyped] = useState<string>();
  const [refused, setRefused] = useState(false);
  const isAmount = field.kind === 'amount';

  function reset(): void {
    setTyped(undefined);
    setRefused(false);
  }

  /** Undefined if it is no amount. */
  function read(typing: string): string | number | undefined {
    const text = tidyText(typing);
    return isAmount && text ? readDealAmount(text) : text;
  }

  async function store(): Promise<void> {
    if (typed === undefined) return;
    const given = read(typed);
    if (given === undefined) return setRefused(true);
    await onChange(given);
    reset();
  }

  // Going back removes the field without leaving it. Storing the same value again changes nothing.
  const onRemoval = useEffectEvent(() => {
    if (typed === undefined) return;
    const given = read(typed);
    if (given !== undefined) void onChange(given);
    else
      notify({
        tone: 'danger',
        title: notSaved(labels.work(name), typed),
        description: amountProblem,
      });
  });
  useEffect(() => () => onRemoval(), []);

  return (
    <InputField
      label={labels.work(name)}
      hint={hint}
      error={refused ? amountProblem : undefined}
      placeholder={blank}
      inputMode={isAmount ? 'decimal' : undefined}
      maxLength={NOTE_LIMIT}
      value={typed ?? labels.value(name, value)}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={store}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter') currentTarget.blur();
        if (key === 'Escape') reset();
      }}
    />
  );
}

/** The plain control of a work field, by its kind. */
export function FieldControl(props: FieldControlProps): ReactNode {
  const { name, field, hint, blank, onChange } = props;
  const label = useLabels().work(name);
  const value = textOf(props.value);
  if (field.kind === 'day')
    return <DayField label={label} hint={hint} value={value} onChange={onChange} />;
  if (field.kind !== 'choice') return <TypedControl {...props} />;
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
