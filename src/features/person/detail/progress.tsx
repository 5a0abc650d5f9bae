import type { ReactNode } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { formatDay } from '@/domain/formats/time';
import { leadMessages } from '@/domain/people/messages';
import { leadsOf, type Person } from '@/domain/people/person';
import { summarize } from '@/domain/people/summary';
import { assign, planNextAction, setField } from '@/domain/pipeline/gestures';
import { doubtAbout, earliestSigning, signsTooEarly } from '@/domain/pipeline/stage-rules';
import {
  ownerOf,
  ratedTemperature,
  type Stage,
  stageOf,
  STAGES,
  temperatureOf,
  workText,
} from '@/domain/pipeline/work';
import { DECLARED, type WorkField, type WorkFieldName } from '@/domain/pipeline/work-fields';
import { useOwners } from '@/store/account/use-owners';
import { useLabels } from '@/store/leads/use-labels';
import { useToday } from '@/store/use-today';
import { confirm } from '@/ui/confirm';
import { DayField } from '@/ui/day-field';
import { Field } from '@/ui/field';
import { InputField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useSettledValue } from '@/ui/use-settled-value';
import { useActions } from '../actions/use-actions';
import { useMoveToStage } from '../actions/use-move-to-stage';
import { WorkSelect } from '../actions/work-select';
import { BookingControls } from './booking-controls';
import { FieldControl } from './field-control';
import { detailMessages } from './messages';
import { Section } from './section';

/** `arrived` is the day of the person's first lead. */
export function Progress({ person, arrived }: { person: Person; arrived: string }): ReactNode {
  const t = useMessages(detailMessages);
  const { nobody } = useMessages(leadMessages);
  const labels = useLabels();
  const today = useToday();
  const { run } = useActions([person]);
  const moveToStage = useMoveToStage();
  const owners = useOwners();
  const [stage, owner, nextAction] = [
    stageOf(person),
    ownerOf(person),
    workText(person, 'nextAction'),
  ];
  // An owner may be only a name, or may have left the team.
  const outsider = owner && !owners.some(({ id }) => id === owner);
  const time = useSettledValue(workText(person, 'nextActionTime'), (value) =>
    run(planNextAction(nextAction, value)),
  );
  const earliest = earliestSigning(person);
  const earliestText = earliest && formatDay(earliest, labels.language);

  function doubtText(name: WorkFieldName, day: string): string | undefined {
    const doubt = doubtAbout(name, day, { arrived, today });
    return doubt === 'beforeArrival'
      ? t.beforeArrival(formatDay(arrived, labels.language))
      : doubt && t.inFuture;
  }

  async function set(name: WorkFieldName, value: string): Promise<void> {
    const description = doubtText(name, value);
    const title = `${labels.work(name)}: ${labels.value(name, value)}?`;
    if (!description || (await confirm({ title, description, confirmLabel: t.useDate })))
      await run(setField(name, value));
  }

  function control(name: WorkFieldName, field: WorkField): ReactNode {
    const isRating = name === 'temperature';
    const value = isRating ? temperatureOf(person) : workText(person, name);
    if (!field.control || (field.control !== true && field.control !== stage && !value))
      return null;
    const hint = name === 'cofDate' && earliestText ? t.earliest(earliestText) : undefined;
    // A rating from the stand can be changed to another, but not cleared.
    const blank = isRating ? (ratedTemperature(person) ? undefined : t.unrated) : '—';
    return (
      <FieldControl
        key={name}
        {...{ name, field, value, blank }}
        hint={doubtText(name, value) ?? hint}
        onChange={(chosen) => set(name, chosen)}
      />
    );
  }

  return (
    <Section title={t.progress}>
      <div className="grid items-start gap-3 @xs:grid-cols-2">
        <Field label={labels.work('stage')}>
          {(props) => (
            <WorkSelect
              {...props}
              field="stage"
              value={stage}
              options={STAGES.map((id) => ({ id }))}
              onChange={(next) => moveToStage([summarize(person)], next as Stage)}
            />
          )}
        </Field>
        <Field label={labels.work('owner')}>
          {(props) => (
            <WorkSelect
              {...props}
              value={owner}
              options={[
                { id: '', name: nobody },
                ...(outsider ? [{ id: owner, name: workText(person, 'owner') }] : []),
                ...owners,
              ]}
              onChange={(chosen) => run(assign(owners.find(({ id }) => id === chosen)))}
            />
          )}
        </Field>
        <DayField
          label={labels.work('nextAction')}
          value={nextAction}
          onChange={(day) => run(planNextAction(day, workText(person, 'nextActionTime')))}
        />
        {nextAction && (
          <InputField
            label={labels.work('nextActionTime')}
            {...time.handlers}
            type="time"
            value={time.shown}
            onChange={({ target }) => time.change(target.value, !target.validity.badInput)}
          />
        )}
        {[...DECLARED].map(([name, field]) => control(name as WorkFieldName, field))}
        {leadsOf<Lead>(person)
          .filter(({ form_id }) => form_id === 'scheduling')
          .map((lead) => (
            <BookingControls key={lead.id} person={person} lead={lead} />
          ))}
      </div>
      {stage === 'contract' && signsTooEarly(person, today) && (
        <Notice tone="warning">{earliestText ? t.tooEarly(earliestText) : t.noCof}</Notice>
      )}
    </Section>
  );
}
