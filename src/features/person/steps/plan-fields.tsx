import type { ReactNode } from 'react';
import { addBusinessDays } from '@/domain/pipeline/business-days';
import type { MeetingPlan } from '@/domain/pipeline/meetings';
import { PLACE_LIMIT } from '@/domain/pipeline/step-choice';
import { useToday } from '@/store/use-today';
import { InputField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { stepMessages } from './messages';
import { Options } from './options';
import { shortDay } from './when';

interface PlanFieldsProps {
  isMeeting: boolean;
  plan: MeetingPlan;
  problem: 'day' | 'time' | undefined;
  onChange: (plan: MeetingPlan) => void;
}

const BUSINESS_DAYS_OFFERED = [0, 1, 2, 3, 5];
const HOURS_OFFERED = ['09', '10', '11', '14', '15', '16'];

/** When a next step is, and for a meeting also where. The usual days and hours are one tap each. */
export function PlanFields({ isMeeting, plan, problem, onChange }: PlanFieldsProps): ReactNode {
  const t = useMessages(stepMessages);
  const language = useLanguage();
  const today = useToday();
  const set = (field: keyof MeetingPlan, value: string): void =>
    onChange({ ...plan, [field]: value });
  const days = BUSINESS_DAYS_OFFERED.map((wait) => addBusinessDays(today, wait));
  return (
    <>
      <Options
        label={t.commonDays}
        options={days.map((id) => ({ id, name: shortDay(id, today, language) }))}
        chosen={plan.day}
        onChoose={(day) => set('day', day)}
      />
      {isMeeting && (
        <Options
          label={t.commonTimes}
          options={HOURS_OFFERED.map((hour) => ({ id: `${hour}:00`, name: `${Number(hour)}h` }))}
          chosen={plan.time}
          onChoose={(time) => set('time', time)}
        />
      )}
      <div className="grid grid-cols-[4fr_3fr] gap-2">
        <InputField
          label={t.day}
          error={problem === 'day' ? t.problems.day : undefined}
          type="date"
          min={today}
          value={plan.day}
          onChange={({ target }) => set('day', target.value)}
        />
        <InputField
          label={t.time}
          error={problem === 'time' ? t.problems.time : undefined}
          type="time"
          value={plan.time}
          onChange={({ target }) => set('time', target.value)}
        />
      </div>
      {isMeeting && (
        <InputField
          label={t.place}
          placeholder={t.placeExample}
          maxLength={PLACE_LIMIT}
          value={plan.place}
          onChange={({ target }) => set('place', target.value)}
        />
      )}
    </>
  );
}
