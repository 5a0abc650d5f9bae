import type { PersonSummary } from '@/domain/people/summary';
import { advanceTo, type FollowUp, followUp, together } from '@/domain/pipeline/gestures';
import { workText } from '@/domain/pipeline/work';
import { ask } from '@/ui/ask';
import { useMessages } from '@/ui/language';
import { useActions } from '../actions/use-actions';
import { stepMessages } from './messages';
import { StepDialog } from './step-dialog';

/** Each asks in a dialog, and stores the answer. A meeting also moves someone who is at an earlier stage. */
export function usePlanStep(person: PersonSummary): Record<'plan' | 'reschedule', () => void> {
  const t = useMessages(stepMessages);
  const { run } = useActions([person]);

  async function store(asked: Promise<FollowUp | undefined>): Promise<void> {
    const next = await asked;
    if (next) await run(together('meeting' in next && advanceTo('meeting'), followUp(next)));
  }

  return {
    plan: () =>
      store(
        ask<FollowUp>((answer) => (
          <StepDialog
            title={t.nextStep}
            person={person}
            kinds={['action', 'meeting']}
            other={
              workText(person, 'nextAction')
                ? { label: t.removeAction, onChoose: () => answer({ day: '' }) }
                : undefined
            }
            onAnswer={answer}
          />
        )),
      ),
    reschedule: () =>
      store(
        ask<FollowUp>((answer) => (
          <StepDialog
            title={t.rescheduleTitle}
            person={person}
            kinds={['meeting']}
            onAnswer={answer}
          />
        )),
      ),
  };
}
