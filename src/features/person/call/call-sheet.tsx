import { clsx } from 'clsx';
import { type ReactNode, useId, useState } from 'react';
import type { Person } from '@/domain/people/person';
import type { PersonSummary } from '@/domain/people/summary';
import type { Call, Channel } from '@/domain/pipeline/activities';
import { afterCall, type Picked } from '@/domain/pipeline/after-call';
import { attemptNumber, nextMessage, unansweredOf } from '@/domain/pipeline/cadence';
import { LOSS_REASONS } from '@/domain/pipeline/loss-reasons';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { playbookOf } from '@/domain/pipeline/playbook';
import { choiceProblem, followUpOf, plannedSteps } from '@/domain/pipeline/step-choice';
import { isClosing, stageOf, STAGES } from '@/domain/pipeline/work';
import { useTeam } from '@/store/account/signed-in';
import { readCallDraft, writeCallDraft } from '@/store/browser/call-drafts';
import { useLabels } from '@/store/leads/use-labels';
import { useMinute } from '@/store/use-today';
import { Button, buttonClass } from '@/ui/button';
import { Checkbox } from '@/ui/controls';
import { SelectField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { COMPACT, COMPACT_BUTTON } from '../compact';
import { rightsMessages } from '../rights/messages';
import { useStandingMeeting } from '../rights/use-opt-out';
import { Options } from '../steps/options';
import { StepPicker } from '../steps/step-picker';
import { NoteField, useNote } from '../timeline/note-field';
import { callMessages } from './messages';
import { type Undo, useLogCall } from './use-log-call';
import { useWhatsappLink } from './use-whatsapp';

/** Where a seller goes once a call is logged: they stay, go on to the next person, or write to this one. */
export type AfterLogging = 'stay' | 'next' | 'whatsapp';

interface CallSheetProps {
  person: Person;
  summary: PersonSummary;
  channel: Channel;
  onLogged: (undo: Undo, then: AfterLogging) => void;
  onDismiss: () => void;
}

const OUTCOMES: Record<Channel, Call['outcome'][]> = {
  phone: ['talked', 'noAnswer', 'wrongNumber'],
  whatsapp: ['talked', 'sent', 'wrongNumber'],
};

/** All that follows a call. The outcome proposes the stage and the next step, so two taps can be enough. */
export function CallSheet(props: CallSheetProps): ReactNode {
  const { person, summary, channel, onLogged, onDismiss } = props;
  const t = useMessages(callMessages);
  const rights = useMessages(rightsMessages);
  const labels = useLabels();
  const id = useId();
  const minute = useMinute();
  const playbook = playbookOf(useTeam());
  const note = useNote(person.id);
  const store = useLogCall(summary);
  const chatWith = useWhatsappLink(summary);
  const [picked, setPicked] = useState(() => {
    const draft = readCallDraft(person.id);
    return draft?.channel === channel ? draft.picked : undefined;
  });
  const [checked, setChecked] = useState(false);
  const [saving, setSaving] = useState(false);

  const today = minute.slice(0, 10);
  const { cadence } = playbook;
  const unanswered = unansweredOf(person);
  const planned = plannedSteps(summary, today);
  const shown = picked && afterCall(picked, { person: summary, unanswered, cadence, minute });
  const step = shown && !isClosing(shown.stage) ? shown.step : undefined;
  const meeting = useStandingMeeting(summary);
  const mayOptOut = picked?.outcome === 'talked' && !isOptedOut(person);
  const lostReason = shown?.loss && LOSS_REASONS[shown.loss][labels.language];
  const isSound = !note.isTooLong && !(step && choiceProblem(step, today));
  const chat =
    picked?.outcome === 'noAnswer' &&
    step &&
    chatWith(nextMessage(person, [...unanswered, { day: today, isMessage: false }], playbook));

  function pick(chosen: Picked): void {
    setPicked(chosen);
    writeCallDraft(person.id, { channel, picked: chosen });
  }

  function dismiss(): void {
    writeCallDraft(person.id);
    onDismiss();
  }

  async function log(then?: AfterLogging): Promise<void> {
    setChecked(true);
    if (!picked || !shown || !isSound || saving) return;
    setSaving(true);
    const undo = await store({
      call: { channel, outcome: picked.outcome },
      stage: shown.stage,
      isStagePicked: picked.stage !== undefined,
      lostReason,
      optsOut: mayOptOut && picked.optsOut === true,
      next: step && followUpOf(step, planned, minute),
    });
    // It stays disabled until it has gone, so that nothing is logged twice.
    if (!undo) return setSaving(false);
    writeCallDraft(person.id);
    onLogged(undo, then ?? (picked.outcome === 'talked' ? 'stay' : 'next'));
  }

  return (
    <section
      aria-labelledby={id}
      className={clsx(
        '-mx-2 grid animate-appear grid-cols-1 gap-3 rounded-2xl bg-brand-soft px-3 pt-1',
        COMPACT,
      )}
    >
      <div className="-mr-2 -mb-1 flex items-center justify-between">
        <div className="pt-1">
          <h3 id={id} className="font-semibold text-heading">
            {t.title[channel]}
          </h3>
          <p className="text-xs text-muted">
            {isOptedOut(person)
              ? rights.warning
              : t.attempt(attemptNumber(unanswered, today), cadence.length && cadence.length + 1)}
            {unanswered.at(-1)?.day === today && ` · ${t.sameDay}`}
          </p>
        </div>
        <Button variant="ghost" onClick={dismiss} className="shrink-0 px-2! text-xs! font-medium!">
          {t.dismiss}
        </Button>
      </div>
      <Options
        label={t.outcome}
        options={OUTCOMES[channel].map((outcome) => ({
          id: outcome,
          name: labels.value('call', outcome),
        }))}
        chosen={picked?.outcome}
        onChoose={(outcome) => pick({ ...picked, outcome })}
      />
      <NoteField note={note} readOnly={saving} />
      {picked && step && (
        <div className="grid grid-cols-1 gap-1">
          <p aria-hidden className="text-xs font-medium text-muted">
            {labels.work('nextAction')}
          </p>
          <StepPicker
            kinds={planned.length > 0 ? ['keep', 'action', 'meeting'] : ['action', 'meeting']}
            choice={step}
            planned={planned}
            checked={checked}
            onChange={(chosen) => pick({ ...picked, step: chosen })}
          />
        </div>
      )}
      {mayOptOut && (
        <Checkbox
          label={rights.record}
          checked={picked.optsOut ?? false}
          onChange={({ target }) => pick({ ...picked, optsOut: target.checked })}
          className="-my-2 *:text-sm *:text-heading"
        />
      )}
      {mayOptOut && picked.optsOut && meeting && <p className="text-sm text-muted">{meeting}</p>}
      {lostReason && (
        <Notice tone="warning" title={t.lostFor(lostReason)} className="p-3!">
          {shown.loss === 'silent' && t.cadenceOver}
        </Notice>
      )}
      {picked?.outcome === 'wrongNumber' && step && (
        <p className="text-sm text-heading">{t.wrongNumber}</p>
      )}
      {chat && isSound && (
        <a
          href={chat}
          target="_blank"
          rel="noreferrer"
          onClick={() => log('whatsapp')}
          className={clsx(buttonClass({ variant: 'secondary' }), COMPACT_BUTTON)}
        >
          {t.logAndWrite}
        </a>
      )}
      {/* It stays in sight, so that nobody logs a call without seeing the stage that it sets. */}
      <div className="sticky -bottom-6 -mx-3 -mt-2 flex items-end gap-2 rounded-b-2xl bg-brand-soft px-3 pt-2 pb-3 *:flex-1 *:basis-0 short:static">
        {picked && shown && (
          <SelectField
            label={labels.work('stage')}
            value={shown.stage}
            options={[...new Set([...STAGES, stageOf(person)])].map((stage) => ({
              id: stage,
              name: labels.value('stage', stage),
            }))}
            onChoose={(stage) => pick({ ...picked, stage })}
          />
        )}
        <Button disabled={!picked || saving} onClick={() => log()} className={COMPACT_BUTTON}>
          {t.log}
        </Button>
      </div>
    </section>
  );
}
