import { pause } from '@/domain/pause';

/** A tap is several events, and its answer is painted within this long of the last. */
const TAP_MS = 150;

let touched = false;
for (const type of ['pointerdown', 'pointerup']) addEventListener(type, () => (touched = true));

/** Ends the current task, and waits for any tap to be answered. A tap then waits for one step of the start at most. */
export async function giveWay(): Promise<void> {
  await pause();
  while (touched) {
    touched = false;
    await pause(TAP_MS);
  }
}
