import type { PersonSummary } from '../people/summary';
import type { Call } from './activities';
import { addBusinessDays } from './business-days';
import { isUnanswered, nextAttemptDay, type Unanswered } from './cadence';
import { isOptedOut } from './opt-out';
import type { Cadence } from './playbook';
import { isBefore } from './stage-rules';
import { isStillToCome, plannedSteps, startChoice, type StepChoice } from './step-choice';
import { isOpen, stageOf } from './work';

// What the sheet after a call shows as chosen. Its user's own choices win, and the rest is proposed.

/** What its user has chosen so far. */
export interface Picked {
  outcome: Call['outcome'];
  stage?: string;
  step?: StepChoice;
  /** In that conversation, they asked for no more contact. */
  optsOut?: boolean;
}

interface Situation {
  person: PersonSummary;
  unanswered: readonly Unanswered[];
  cadence: Cadence;
  /** As `YYYY-MM-DD HH:MM`. */
  minute: string;
}

export interface AfterCall {
  stage: string;
  /** Nothing is planned for someone who wants no more contact. */
  step?: StepChoice;
  /** Why they are lost, where the call itself says. With a step still to come, its user is always asked. */
  loss?: 'silent' | 'wrongNumber';
}

const DAYS_AFTER = { talked: 2, other: 1 };

export function afterCall(picked: Picked, situation: Situation): AfterCall {
  const { outcome } = picked;
  const { person, unanswered, cadence, minute } = situation;
  const today = minute.slice(0, 10);
  const planned = plannedSteps(person, today);
  const isBusy = planned.some((step) => isStillToCome(step, minute));
  const day = isUnanswered(outcome) ? nextAttemptDay(unanswered, today, cadence) : undefined;
  const isOver = isUnanswered(outcome) && !day && !isBusy && isOpen(person);
  const held = stageOf(person);
  const reached = outcome === 'talked' && held === 'new' ? 'contacted' : held;
  if (isOptedOut(person) || (outcome === 'talked' && picked.optsOut))
    return { stage: picked.stage ?? reached };

  const wantsMeeting =
    picked.stage === 'meeting' &&
    held !== 'meeting' &&
    !planned.some(({ kind }) => kind === 'meeting');
  const wait = DAYS_AFTER[outcome === 'talked' ? outcome : 'other'];
  const kind = wantsMeeting ? 'meeting' : isBusy ? 'keep' : 'action';
  const step =
    picked.step ?? startChoice(kind, person, { day: day ?? addBusinessDays(today, wait) }, today);

  function proposedStage(): string {
    if (step.kind === 'meeting') return isBefore(held, 'meeting') ? 'meeting' : held;
    return isOver ? 'lost' : reached;
  }

  const stage = picked.stage ?? proposedStage();
  const cause = isOver ? 'silent' : outcome === 'wrongNumber' && !isBusy ? outcome : undefined;
  return { stage, step, loss: stage === 'lost' && held !== 'lost' ? cause : undefined };
}
