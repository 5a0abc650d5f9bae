import type { PersonSummary } from '@/domain/people/summary';
import { type Stage, stageOf } from '@/domain/pipeline/work';
import { act } from '@/store/leads/act';
import { useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { awaitReceipt, useStageQuestions } from '../stage/use-stage-questions';
import { actionMessages } from './messages';

/**
 * The way for any screen to change a stage. Its questions are drawn by `AskHost`. It resolves to
 * whether the move was stored: false when its author backed out or the store failed.
 */
export function useMoveToStage(): (
  people: readonly PersonSummary[],
  stage: Stage,
) => Promise<boolean> {
  const t = useMessages(actionMessages);
  const attempt = useAttempt();
  const askAbout = useStageQuestions();
  return async (people, stage) => {
    // Someone who is there already keeps their reason, their value and their dates.
    const moving = people.filter((person) => stageOf(person) !== stage);
    if (moving.length === 0) return true;
    const gesture = await askAbout(moving, stage);
    // Sending the COF moves nobody until they confirm it.
    if (gesture === undefined || gesture === awaitReceipt) return false;
    const done = people.length > 1 ? { title: t.changed(moving.length) } : undefined;
    return attempt(() => act(moving, gesture), done);
  };
}
