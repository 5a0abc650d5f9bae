import type { FormId } from '@/domain/capture/lead';
import { type Entries, personalAnswers } from '@/domain/capture/questions';
import type { Submit } from '@/domain/capture/whole-lead';
import type { TabKey } from './lifetimes';
import { inTab } from './web-storage';

/** A form that its visitor has begun and that has not been confirmed. */
export interface FormDraft {
  read(): Entries;
  save(entries: Entries): void;
  /** Saves the entries that are about to be submitted. */
  attempt(entries: Entries): Submit['attempt'];
  /** Ends the draft, now that these entries are confirmed. */
  finish(entries: Entries): void;
}

function draftIn(read: () => string | undefined, write: (json?: string) => void): FormDraft {
  const held = (): { seed?: string; entries?: Entries } => JSON.parse(read() ?? '{}');
  const save = (entries: Entries): string => {
    const { seed = crypto.getRandomValues(new Uint32Array(4)).join() } = held();
    write(JSON.stringify({ seed, entries }));
    return seed;
  };
  return {
    read: () => held().entries ?? {},
    save,
    attempt: (entries) => [save(entries), JSON.stringify(entries)],
    finish: () => write(),
  };
}

/** A draft that outlasts reloads and other pages, in this tab only. */
export function ownDraft(name: string): FormDraft {
  const key: TabKey = `vitrine:draft:${name}`;
  return draftIn(
    () => inTab.read(key),
    (json) => inTab.write(key, json),
  );
}

const carriedTo = (form: FormId): TabKey => `vitrine:carried:${form}`;

/** As `ownDraft`, and the personal details that one kind of form has confirmed start the other kind, once. */
export function tabDraft(form: FormId, name: string): FormDraft {
  const draft = ownDraft(name);
  return {
    ...draft,
    read: () => ({ ...inTab.readJson<Entries>(carriedTo(form)), ...draft.read() }),
    finish(entries) {
      const details = inTab.read(carriedTo(form)) ? undefined : personalAnswers(entries);
      inTab.write(
        carriedTo(form === 'contact' ? 'scheduling' : 'contact'),
        JSON.stringify(details),
      );
      inTab.write(carriedTo(form));
      draft.finish(entries);
    },
  };
}

/** A draft that goes with its form, for a tablet that strangers share. */
export function memoryDraft(): FormDraft {
  let held: string | undefined;
  return draftIn(
    () => held,
    (json) => void (held = json),
  );
}
