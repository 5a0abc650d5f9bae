import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatMoney } from '@/domain/formats/money';
import { formatDay } from '@/domain/formats/time';
import type { PersonSummary } from '@/domain/people/summary';
import { expectedValue, modelOf } from '@/domain/pipeline/deal';
import { setField } from '@/domain/pipeline/gestures';
import { doubtAbout, isCommitment, isTooEarly } from '@/domain/pipeline/stage-rules';
import { ratedTemperature, stageOf, temperatureOf } from '@/domain/pipeline/work';
import { DECLARED, type WorkField, type WorkFieldName } from '@/domain/pipeline/work-fields';
import { models } from '@/domain/site/content/models';
import { useDocument } from '@/store/documents/use-document';
import { useLabels } from '@/store/leads/use-labels';
import { useToday } from '@/store/use-today';
import { confirm } from '@/ui/confirm';
import { Field } from '@/ui/field';
import { useMessages } from '@/ui/language';
import { useActions } from '../actions/use-actions';
import { WorkSelect } from '../actions/work-select';
import { COMPACT } from '../compact';
import { stageMessages } from '../stage/messages';
import { FieldControl } from './field-control';
import { detailMessages } from './messages';
import { Section } from './section';

/** The amounts come next to the model that they are about. */
const CONTROLS = [...DECLARED]
  .filter(([, { control }]) => control)
  .sort(([, a], [, b]) => Number(b.kind === 'amount') - Number(a.kind === 'amount'));

/** What the team knows of the sale: the model, and every field that declares a control. */
export function Deal({ person }: { person: PersonSummary }): ReactNode {
  const t = useMessages(detailMessages);
  const { early } = useMessages(stageMessages);
  const labels = useLabels();
  const today = useToday();
  const { run } = useActions([person]);
  const offered = useDocument(models).items;
  const [stage, model] = [stageOf(person), modelOf(person)];
  const price = expectedValue({ ...person, work: { model } }, offered);

  function doubtText(name: WorkFieldName, value: unknown): string | undefined {
    const doubt = doubtAbout(name, String(value), { arrived: person.day, today });
    return doubt === 'beforeArrival'
      ? t.beforeArrival(formatDay(person.day, labels.language))
      : doubt && t.inFuture;
  }

  async function set(name: WorkFieldName, value: string | number): Promise<void> {
    const doubt = doubtText(name, value);
    const isEarly = isCommitment(name) && value !== '' && isTooEarly(person, String(value));
    const question = {
      title: `${labels.work(name)}: ${labels.value(name, value)}?`,
      description: doubt,
      warnings: isEarly ? [early(1, person.name)] : [],
      confirmLabel: t.useDate,
    };
    if ((!doubt && !isEarly) || (await confirm(question))) await run(setField(name, value));
  }

  function control(name: WorkFieldName, field: WorkField): ReactNode {
    const value = name === 'temperature' ? temperatureOf(person) : (person.work[name] ?? '');
    if (field.control !== true && field.control !== stage && value === '') return null;
    const blanks: Partial<Record<WorkFieldName, string>> = {
      // A rating from the stand can be changed to another, but not cleared.
      temperature: ratedTemperature(person) ? '' : undefined,
      dealValue: price === undefined ? undefined : formatMoney(price),
    };
    return (
      <FieldControl
        key={name}
        {...{ name, field, value }}
        blank={blanks[name] ?? '—'}
        hint={doubtText(name, value)}
        onChange={(chosen) => set(name, chosen)}
      />
    );
  }

  return (
    <Section title={t.deal}>
      <div className={clsx('grid grid-cols-2 items-start gap-2 @md:grid-cols-3', COMPACT)}>
        <Field label={labels.work('model')}>
          {(props) => (
            <WorkSelect
              {...props}
              field="model"
              value={model}
              options={[
                // The model that a lead names can be changed to another, but not cleared.
                ...(modelOf({ ...person, work: {} }) ? [] : [{ id: '', name: '—' }]),
                ...offered.filter(({ id, hidden }) => !hidden || id === model),
              ]}
              onChange={(chosen) => set('model', chosen)}
            />
          )}
        </Field>
        {CONTROLS.map(([name, field]) => control(name as WorkFieldName, field))}
      </div>
    </Section>
  );
}
