import { create } from 'zustand';
import type { Channel } from '@/domain/pipeline/activities';
import type { Picked } from '@/domain/pipeline/after-call';
import { inTab } from './web-storage';

// What was chosen after a call waits in the tab until it is logged or given up, through a reload or a look at someone else.

const START = 'vitrine:call:';

interface CallDraft {
  channel: Channel;
  picked: Picked;
}

const useWrites = create(() => 0);

export function readCallDraft(person: string): CallDraft | undefined {
  return inTab.readJson(`${START}${person}`);
}

/** With no draft, it removes the person's. */
export function writeCallDraft(person: string, draft?: CallDraft): void {
  inTab.write(`${START}${person}`, draft && JSON.stringify(draft));
  useWrites.setState((count) => count + 1, true);
}

export function peopleWithCallDrafts(): string[] {
  return inTab.keysOf(START).map((key) => key.slice(START.length));
}

/** The channel of a call to this person that was begun on the sheet and not logged. */
export function useUnloggedCall(person: string | undefined): Channel | undefined {
  return useWrites(() => (person ? readCallDraft(person)?.channel : undefined));
}
