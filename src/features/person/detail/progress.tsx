import { type ReactNode, use } from 'react';
import type { Lead, Temperature } from '@/domain/capture/lead';
import { formatDay } from '@/domain/formats/time';
import { leadMessages } from '@/domain/people/messages';
import { deliveryChange, earliestSigning, signsTooEarly } from '@/domain/pipeline/stage-rules';
import {
  isOpen,
  ownerChange,
  type Stage,
  stageOf,
  STAGES,
  temperatureOf,
  TEMPERATURES,
  type Work,
  type Worked,
  type WorkText,
  workText,
} from '@/domain/pipeline/work';
import { useOwners } from '@/store/account/use-owners';
import { FairsContext } from '@/store/documents/use-known-fairs';
import { useLabels } from '@/store/leads/use-labels';
import { useToday } from '@/store/use-today';
import { DayField } from '@/ui/day-field';
import { Field } from '@/ui/field';
import { InputField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useSettledValue } from '@/ui/use-settled-value';
import { BookingSelect } from '../actions/booking-select';
import { useActions } from '../actions/use-actions';
import { WorkSelect } from '../actions/work-select';
import { detailMessages } from './messages';
import { Section } from './section';
import { SlotSelect } from './slot-select';

/** Stands for an owner who is only a name, or who has left the team. */
const OUTSIDER = '-';

/** `others` are the person's other leads. The open ones change owner with this one. */
export function Progress({ lead, others }: { lead: Lead; others: readonly Worked[] }): ReactNode {
  const t = useMessages(detailMessages);
  const { nobody } = useMessages(leadMessages);
  const labels = useLabels();
  const today = useToday();
  const actions = useActions([lead]);
  const onPerson = useActions([lead, ...others.filter(isOpen)]);
  const stage = stageOf(lead);
  const fair = use(FairsContext).find(({ id }) => id === lead.event_id);
  const owners = useOwners();
  const ownerName = workText(lead, 'owner');
  const ownerId = owners.find(({ id }) => id === lead.work.owner_id)?.id ?? (ownerName && OUTSIDER);
  const time = useSettledValue(workText(lead, 'nextActionTime'), (value) =>
    actions.change({ nextActionTime: value || null }),
  );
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
    <DayField
      label={labels.work(field)}
      hint={hint}
      value={workText(lead, field)}
      onChange={(value) =>
        actions.change(
          field === 'cofDate'
            ? deliveryChange(lead, value, today)
            : ({
                [field]: value || null,
                ...(field === 'nextAction' && !value && { nextActionTime: null }),
              } as Work),
        )
      }
    />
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
          ownerId,
          [
            ['', nobody],
            ...(ownerId === OUTSIDER ? [[OUTSIDER, ownerName]] : []),
            ...owners.map(({ id, name }) => [id, name]),
          ],
          (chosen) => onPerson.change(ownerChange(owners.find(({ id }) => id === chosen))),
        )}
        {day('nextAction')}
        {workText(lead, 'nextAction') && (
          <InputField
            label={labels.work('nextActionTime')}
            {...time.handlers}
            type="time"
            value={time.shown}
            onChange={({ target }) => time.change(target.value, !target.validity.badInput)}
          />
        )}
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
        {lead.form_id === 'scheduling' && fair && <SlotSelect lead={lead} fair={fair} />}
      </div>
      {stage === 'contract' && signsTooEarly(lead, today) && (
        <Notice tone="warning">{earliestText ? t.tooEarly(earliestText) : t.noCof}</Notice>
      )}
    </Section>
  );
}
