import { tidyText } from '@/domain/formats/text';
import type { PersonSummary } from '@/domain/people/summary';
import type { Call } from '@/domain/pipeline/activities';
import {
  addNote,
  advanceTo,
  type FollowUp,
  type Gesture,
  logCall,
  moveToStage,
  optOut,
  together,
} from '@/domain/pipeline/gestures';
import { type Stage, stageOf } from '@/domain/pipeline/work';
import { useMe } from '@/store/account/signed-in';
import { readNoteDraft, writeNoteDraft } from '@/store/browser/note-drafts';
import { act, undoGesture } from '@/store/leads/act';
import { serverNow } from '@/store/use-today';
import { useAttempt } from '@/ui/use-attempt';
import { useStageQuestions } from '../stage/use-stage-questions';

interface FilledSheet {
  call: Call;
  stage: string;
  /** Its user chose the stage. Without a meeting, one that was only proposed gives way to a colleague's change. */
  isStagePicked: boolean;
  /** Without one, a loss asks for it. */
  lostReason: string | undefined;
  next: FollowUp | undefined;
  /** They asked for no more contact. */
  optsOut: boolean;
}

export type Undo = () => Promise<void>;

/** Stores a sheet and the person's half-written note as one gesture, and gives its undo. Undefined if nothing was stored. */
export function useLogCall(
  person: PersonSummary,
): (sheet: FilledSheet) => Promise<Undo | undefined> {
  const account = useMe().id;
  const attempt = useAttempt();
  const askAbout = useStageQuestions();

  async function gestureOf(sheet: FilledSheet): Promise<Gesture | undefined> {
    const { call, next, lostReason, isStagePicked } = sheet;
    const stage = sheet.stage as Stage;
    if (lostReason) return logCall(call, { lostReason });
    // A meeting is a decision, so its move conflicts with a colleague's in place of giving way.
    if (!isStagePicked)
      return logCall(call, next, next && 'meeting' in next ? advanceTo('meeting') : undefined);
    if (stage === stageOf(person)) return logCall(call, next, () => []);
    const move = stage === 'meeting' ? moveToStage(stage) : await askAbout([person], stage);
    return move && logCall(call, next, move);
  }

  return async (sheet) => {
    const logged = await gestureOf(sheet);
    if (!logged) return undefined;
    const note = tidyText(readNoteDraft(account, person.id));
    let undo: Undo | undefined;
    await attempt(async () => {
      const stop = sheet.optsOut && optOut(new Date(serverNow()).toISOString());
      const done = await act([person], together(logged, note !== '' && addNote(note), stop));
      writeNoteDraft(account, person.id, '');
      undo = async () => {
        await undoGesture(done);
        // The note goes back to being half written, so that undoing a wrong tap loses no typing.
        const typed = [note, readNoteDraft(account, person.id)];
        writeNoteDraft(account, person.id, typed.filter(Boolean).join('\n'));
      };
    });
    return undo;
  };
}
