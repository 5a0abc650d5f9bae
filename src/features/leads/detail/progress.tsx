import type { ReactNode } from 'react';
import type { Lead, Temperature } from '@/domain/leads/lead';
import { deliveryChange, earliestSigning, signsTooEarly } from '@/domain/leads/stage-rules';
import {
  type Stage,
  stageOf,
  STAGES,
  temperatureOf,
  TEMPERATURES,
  type Work,
  type WorkText,
  workText,
} from '@/domain/leads/work';
import { formatDay } from '@/domain/time';
import { Field } from '@/ui/field';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { BookingSelect } from '../booking-select';
import { DayInput } from '../day-input';
import { listMessages } from '../list/messages';
import { useActions } from '../use-actions';
import { useLabels } from '../use-labels';
import { useToday } from '../use-today';
import { WorkSelect } from '../work-select';
import { detailMessages } from './messages';
import { Section } from './section';

/** The line break keeps this value apart from any owner's name. */
const SOMEONE_ELSE = '\n';

export function Progress({ lead, owners }: { lead: Lead; owners: readonly string[] }): ReactNode {
  const t = useMessages(detailMessages);
  const { nobody, someoneElse } = useMessages(listMessages);
  const labels = useLabels();
  const today = useToday();
  const actions = useActions([lead]);
  const stage = stageOf(lead);
  const earliest = earliestSigning(lead);
  const earliestText = earliest && formatDay(earliest, labels.language);

  const choice = (
    field: string,
    value: string,
    options: string[][],
    onChange: (value: string) => void,
    hint?: string,
  ): ReactNode => (
    <Field label={labels.work(field)} hint={hint}>
      {(control) => (
        <WorkSelect {...control} value={value} onChange={onChange}>
          {options.map(([option, label = labels.value(field, option)]) => (
            <option key={option} value={option}>
              {label}
            </option>
          ))}
        </WorkSelect>
      )}
    </Field>
  );
  const day = (field: WorkText, hint?: string): ReactNode => (
    <Field label={labels.work(field)} hint={hint}>
      {(control) => (
        <DayInput
          {...control}
          value={workText(lead, field)}
          onChange={(value) =>
            actions.change(
              field === 'cofDate'
                ? deliveryChange(lead, value, today)
                : ({ [field]: value || null } as Work),
            )
          }
        />
      )}
    </Field>
  );

  return (
    <Section title={t.progress}>
      <div className="grid gap-3 @xs:grid-cols-2">
        {choice(
          'stage',
          stage,
          STAGES.map((option) => [option]),
          (next) => actions.setStage(next as Stage),
          stage === 'lost' ? workText(lead, 'lostReason') : undefined,
        )}
        {choice(
          'owner',
          workText(lead, 'owner'),
          [['', nobody], ...owners.map((owner) => [owner]), [SOMEONE_ELSE, someoneElse]],
          (owner) =>
            owner === SOMEONE_ELSE
              ? actions.askOwner(owners)
              : actions.change({ owner: owner || null }),
        )}
        {day('nextAction')}
        {choice(
          'temperature',
          temperatureOf(lead) ?? '',
          // A rating from the stand can be changed to another, but not cleared.
          [...(lead.rating?.temperature ? [] : [['', t.unrated]]), ...TEMPERATURES.map((v) => [v])],
          (value) => actions.change({ temperature: (value || null) as Temperature | null }),
        )}
        {day('cofDate', earliestText && t.earliest(earliestText))}
        {(stage === 'contract' || workText(lead, 'contractDate')) && day('contractDate')}
        {lead.form_id === 'scheduling' && (
          <Field label={labels.work('booking')}>
            {(control) => <BookingSelect {...control} lead={lead} />}
          </Field>
        )}
      </div>
      {stage === 'contract' && signsTooEarly(lead, today) && (
        <Notice tone="warning">{earliestText ? t.tooEarly(earliestText) : t.noCof}</Notice>
      )}
    </Section>
  );
}
