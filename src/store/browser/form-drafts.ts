import { v4 as newId, v5 as uuidFromName } from 'uuid';
import type { FormId } from '@/domain/capture/lead';
import { type Entries, personalAnswers } from '@/domain/capture/questions';
import type { TabKey } from './lifetimes';
import { inTab } from './web-storage';

/** A form that its visitor has begun and that has not been confirmed. */
export interface FormDraft {
  read(): Entries;
  save(entries: Entries): void;
  /**
   * Saves the entries and gives their lead's id, which follows from this draft and from them.
   * So a second try, from another page or a copy of the tab, is a repeat and not a second lead.
   */
  idFor(entries: Entries): string;
  /** Ends the draft, now that these entries are confirmed. */
  finish(entries: Entries): void;
}

function draftIn(read: () => string | undefined, write: (json?: string) => void): FormDraft {
  const held = (): { seed?: string; entries?: Entries } => JSON.parse(read() ?? '{}');
  const save = (entries: Entries): string => {
    const { seed = newId() } = held();
    write(JSON.stringify({ seed, entries }));
    return seed;
  };
  return {
    read: () => held().entries ?? {},
    save,
    idFor: (entries) => uuidFromName(JSON.stringify(entries), save(entries)),
    finish: () => write(),
  };
}

const carriedTo = (form: FormId): TabKey => `vitrine:carried:${form}`;

/**
 * A draft that outlasts reloads and other pages, in this tab only. The personal details that one
 * kind of form has confirmed start the other kind, once.
 */
export function tabDraft(form: FormId, name: string): FormDraft {
  const key: TabKey = `vitrine:draft:${name}`;
  const draft = draftIn(
    () => inTab.read(key),
    (json) => inTab.write(key, json),
  );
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
