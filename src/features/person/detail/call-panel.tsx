import { X } from 'lucide-react';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { addDays, isDay } from '@/domain/formats/time';
import { type Call, CALL_OUTCOMES, type Channel } from '@/domain/pipeline/activities';
import type { FollowUp } from '@/domain/pipeline/gestures';
import { useLabels } from '@/store/leads/use-labels';
import { useToday } from '@/store/use-today';
import { Button, IconButton } from '@/ui/button';
import { InputField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { detailMessages } from './messages';

interface CallPanelProps {
  channel: Channel;
  onLog: (outcome: Call['outcome'], followUp: FollowUp) => Promise<void>;
  onDismiss: () => void;
}

const CHOICE =
  'px-1! leading-tight aria-pressed:border-ink aria-pressed:bg-ink aria-pressed:text-on-ink';

function DayAndTime({ onChoose }: { onChoose: (followUp: FollowUp) => void }): ReactNode {
  const t = useMessages(detailMessages);
  const labels = useLabels();
  const today = useToday();
  const [{ day, time }, setChosen] = useState({ day: today, time: '' });
  const valid = isDay(day) && day >= today;
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (valid) onChoose({ day, time });
  };
  return (
    <form noValidate onSubmit={submit} className="grid grid-cols-[3fr_2fr] gap-2">
      <InputField
        label={t.day}
        error={valid ? undefined : t.pastDay}
        type="date"
        min={today}
        value={day}
        onChange={({ target }) => setChosen({ day: target.value, time })}
      />
      <InputField
        label={labels.work('nextActionTime')}
        type="time"
        value={time}
        onChange={({ target }) => setChosen({ day, time: target.value })}
      />
      <Button type="submit" className="col-span-2">
        {t.logCall}
      </Button>
    </form>
  );
}

/** Two taps: what happened, and when to try again. Both rows show at once, so a double tap stays on its own. */
export function CallPanel({ channel, onLog, onDismiss }: CallPanelProps): ReactNode {
  const t = useMessages(detailMessages);
  const labels = useLabels();
  const today = useToday();
  const id = useId();
  const [outcome, setOutcome] = useState<Call['outcome']>();
  const [picking, setPicking] = useState(false);
  const [saving, setSaving] = useState(false);

  async function log(followUp: FollowUp): Promise<void> {
    if (!outcome) return;
    setSaving(true);
    await onLog(outcome, followUp);
    setSaving(false);
  }

  return (
    <section aria-labelledby={id} className="animate-appear rounded-2xl bg-brand-soft p-3 pt-0.5">
      <div className="-mr-2 flex items-center justify-between">
        <h3 id={id} className="font-semibold text-heading">
          {t.outcome[channel]}
        </h3>
        <IconButton label={t.skipCall} icon={X} onClick={onDismiss} />
      </div>
      <div className="grid grid-cols-3 gap-2">
        {CALL_OUTCOMES.map((option) => (
          <Button
            key={option}
            variant="secondary"
            aria-pressed={option === outcome}
            onClick={() => setOutcome(option)}
            className={CHOICE}
          >
            {labels.value('call', option)}
          </Button>
        ))}
      </div>
      <fieldset disabled={!outcome || saving} className="mt-3 grid min-w-0 gap-2">
        <legend className="mb-1.5 text-sm font-medium text-heading">
          {labels.work('nextAction')}
        </legend>
        <div className="grid grid-cols-3 gap-2">
          <Button
            variant="secondary"
            onClick={() => log({ day: addDays(today, 1) })}
            className={CHOICE}
          >
            {t.tomorrow}
          </Button>
          <Button
            variant="secondary"
            onClick={() => log({ day: addDays(today, 3) })}
            className={CHOICE}
          >
            {t.inThreeDays}
          </Button>
          <Button
            variant="secondary"
            aria-pressed={picking}
            onClick={() => setPicking(!picking)}
            className={CHOICE}
          >
            {t.otherDay}
          </Button>
        </div>
        {picking && <DayAndTime onChoose={log} />}
        {outcome === 'wrongNumber' && (
          <Button
            variant="secondary"
            onClick={() => log({ lostReason: labels.value('call', outcome) })}
          >
            {t.giveUp}
          </Button>
        )}
      </fieldset>
    </section>
  );
}
