import { dequal } from 'dequal';
import { createContext, use, useMemo, useState } from 'react';
import type { Json, JsonObject } from '@/domain/formats/json';
import { documentProblems, type Problem } from '@/domain/site/content/problems';
import { documentsOf } from '@/domain/site/content/registry';
import {
  afterSaving,
  laidOver,
  rebased,
  withChange,
  withoutFields,
} from '@/domain/site/editing/changes';
import type { AnyDocument } from '@/domain/site/fields/document';
import type { Place } from '@/domain/site/pages/parts';
import type { Changes } from '@/domain/sync/drafts';
import { CONFLICT, merge } from '@/domain/sync/merge';
import { valuesOf } from '@/domain/sync/site-actions';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import type { KeptTyping } from '@/store/browser/unsaved-changes';
import { type Draft, publishDraft, saveDraft, useDrafts } from '@/store/documents/drafts';
import { saveDocuments } from '@/store/documents/save-document';
import { useStoredDocuments } from '@/store/documents/use-document';
import type { Screen } from './screens';
import { useKeptTyping, useUnsaved } from './use-unsaved';

export interface Editor {
  screen: Screen;
  /** The whole site with the changes over it, unchecked. */
  documents: StoredDocuments;
  /** The saved values with the changes over them, as typed. */
  valuesOf: (definition: AnyDocument) => JsonObject;
  change: (definition: AnyDocument, name: string, value: Json) => void;
  changeAll: (written: StoredDocuments) => void;
  changes: Changes;
  /** The id of the draft that is open. */
  draft?: string;
  drafts: Draft[];
  /** Someone else has closed the draft that is open, so this screen holds its last copy. */
  isDraftGone: boolean;
  /** Some of the changes are neither published nor in that draft. */
  isUnsaved: boolean;
  problems: (Problem & { key: string })[];
  /** Someone else changed the same thing since this change began, so saving will ask which to keep. */
  isContested: (definition: AnyDocument, name: string) => boolean;
  /** A save was refused. From then on problems show even in fields that nobody has visited. */
  refused: boolean;
  refuse: () => void;
  /** Where to take the admin. It is cleared on arrival. */
  goal: Place | undefined;
  goTo: (place: Place | undefined) => void;
  /** What is being edited, which the preview follows. */
  focus: Place | undefined;
  setFocus: (place: Place) => void;
  publish: () => Promise<void>;
  saveAsDraft: () => Promise<void>;
  openDraft: (draft: Draft) => void;
  /** What other tabs, open or closed, have typed on this screen and not saved. */
  leftTyping: KeptTyping[];
  resumeTyping: (typing: KeptTyping) => void;
  forgetTyping: (id: string) => void;
  /** The screen is being left on purpose, so its typing is not offered again. */
  abandon: () => void;
  /** Drops the changes to some fields of one document. With none named, it drops all and leaves the draft. */
  discard: (key?: string, names?: readonly string[]) => void;
}

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error('useEditor must be used inside an EditorForm');
  return editor;
}

export function useNewEditor(screen: Screen): Editor {
  const live = useStoredDocuments();
  const [unsaved, setUnsaved, typingId] = useUnsaved(screen);
  const { changes, draft } = unsaved;
  const drafts = useDrafts();
  const isDraftGone = drafts.some(
    (held) => held.id === draft?.id && held.author !== undefined && dequal(held.changes, {}),
  );
  const [refused, setRefused] = useState(false);
  const [goal, goTo] = useState<Place>();
  const [focus, setFocus] = useState<Place>();
  // The live query answers a moment after a save. Until then the saved values stand in for it.
  const [recent, setRecent] = useState<{ over: StoredDocuments; saved: Changes }>();
  if (recent && recent.over !== live) setRecent(undefined);
  const stored = useMemo(() => laidOver(live, recent?.saved ?? {}), [live, recent]);
  const documents = useMemo(() => laidOver(stored, changes), [stored, changes]);

  const savedOf = (key: string): JsonObject => valuesOf(key, stored[key]);
  const typedOf = ({ key }: AnyDocument): JsonObject => ({
    ...savedOf(key),
    ...changes[key]?.values,
  });
  const changed = useMemo(
    () => documentsOf(documents).filter(({ key }) => key in changes),
    [documents, changes],
  );
  // A page or a section that was added and then removed leaves nothing behind.
  const kept = Object.fromEntries(
    Object.entries(changes).filter(
      ([key]) => key in stored || changed.some((used) => used.key === key),
    ),
  );
  const isUnsaved = !dequal(kept, isDraftGone ? {} : (draft?.changes ?? {}));
  const [leftTyping, forgetTyping] = useKeptTyping(
    screen,
    typingId,
    isUnsaved ? unsaved : undefined,
  );
  const update = (next: (held: Changes) => Changes): void =>
    setUnsaved((held) => ({ ...held, changes: next(held.changes) }));
  const write = (key: string, name: string, value: Json): void => {
    const seen = savedOf(key)[name] ?? null;
    update((held) => withChange(held, key, name, seen, value));
  };

  return {
    screen,
    documents,
    valuesOf: typedOf,
    change: ({ key }, name, value) => write(key, name, value),
    changeAll(written) {
      for (const [key, values] of Object.entries(written)) {
        for (const [name, value = null] of Object.entries(values)) write(key, name, value);
      }
    },
    changes: kept,
    draft: draft?.id,
    drafts,
    isDraftGone,
    isUnsaved,
    problems: changed.flatMap((definition) =>
      documentProblems(definition, typedOf(definition)).map((problem) => ({
        ...problem,
        key: definition.key,
      })),
    ),
    isContested({ key }, name) {
      const { seen, values } = changes[key] ?? {};
      if (!seen || !values || !(name in values)) return false;
      return merge(seen[name], values[name], savedOf(key)[name]) === CONFLICT;
    },
    refused,
    refuse: () => setRefused(true),
    goal,
    goTo,
    focus,
    setFocus: (place) => setFocus((held) => (dequal(held, place) ? held : place)),
    async publish() {
      await (draft ? publishDraft(draft.id, kept) : saveDocuments(Object.values(kept)));
      if (changed.length > 0) setRecent({ over: live, saved: kept });
      setUnsaved((held) => ({ changes: afterSaving(held.changes, changes) }));
      setRefused(false);
    },
    async saveAsDraft() {
      const id = await saveDraft(kept, draft?.id);
      setUnsaved((held) => ({ ...held, draft: { id, changes: kept } }));
    },
    openDraft({ id, changes: saved }) {
      const opened = rebased(saved, stored);
      setUnsaved({ changes: opened, draft: { id, changes: opened } });
    },
    leftTyping,
    resumeTyping(typing) {
      setUnsaved({ changes: rebased(typing.changes, stored), draft: typing.draft });
      forgetTyping(typing.id);
    },
    forgetTyping,
    abandon: () => forgetTyping(typingId),
    discard(key, names = []) {
      if (key) update((held) => withoutFields(held, key, names));
      else setUnsaved({ changes: {} });
      setRefused(false);
    },
  };
}
