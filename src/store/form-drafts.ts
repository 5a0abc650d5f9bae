import type { Entries } from '@/domain/submissions/questions';
import type { Submission } from '@/domain/submissions/submission';
import { readInTab, writeInTab } from './tab-storage';

/** A form that its visitor has begun and that has not been confirmed. */
export interface FormDraft {
  /** Only the controls that the visitor changed. */
  entries?: Entries;
  /** The last try at submitting it, which may have got through although it seemed to fail. */
  attempt?: Submission;
}

export interface DraftSlot {
  read(): FormDraft;
  update(change: FormDraft): void;
  clear(): void;
}

function slot(read: () => string | undefined, write: (json?: string) => void): DraftSlot {
  const draft = (): FormDraft => JSON.parse(read() ?? '{}');
  return {
    read: draft,
    update: (change) => write(JSON.stringify({ ...draft(), ...change })),
    clear: () => write(),
  };
}

/** A draft that outlasts reloads and other pages, in this tab only. */
export function tabDraft(form: string): DraftSlot {
  const key = `vitrine:draft:${form}`;
  return slot(
    () => readInTab(key),
    (json) => writeInTab(key, json),
  );
}

/** A draft that goes with its form, for a tablet that strangers share. */
export function passingDraft(): DraftSlot {
  let held: string | undefined;
  return slot(
    () => held,
    (json) => void (held = json),
  );
}
