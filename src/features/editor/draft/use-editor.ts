import { createContext, use, useState } from 'react';
import { documentProblems, type Problem } from '@/domain/content/problems';
import { type AnyDocument, readDocument } from '@/domain/fields/document';
import type { Json, JsonObject } from '@/domain/json';
import { CONFLICT, merge } from '@/domain/sync/merge';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { saveDocuments } from '@/store/documents/save-document';
import { useStoredDocuments } from '@/store/documents/use-document';
import { afterSaving, type Draft, withChange, withoutFields } from './draft';

/** A document, or one of its fields by path. */
export interface Place {
  key: string;
  path?: string;
}

export interface Editor {
  /** The saved values with the draft over them. */
  valuesOf: (definition: AnyDocument) => JsonObject;
  change: (definition: AnyDocument, name: string, value: Json) => void;
  /** The keys of the documents with unsaved changes. */
  changed: string[];
  problems: (Problem & { key: string })[];
  /** Someone else changed the same thing since this draft began, so saving will ask which to keep. */
  isContested: (definition: AnyDocument, name: string) => boolean;
  /** A save was refused. From then on problems show even in fields that nobody has visited. */
  refused: boolean;
  refuse: () => void;
  /** Where to take the admin. It is cleared on arrival. */
  goal: Place | undefined;
  goTo: (place: Place | undefined) => void;
  save: () => Promise<void>;
  /** Drops the unsaved changes to some fields of one document, or all of them. */
  discard: (key?: string, names?: readonly string[]) => void;
}

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error('useEditor must be used inside an EditorForm');
  return editor;
}

export function useNewEditor(definitions: readonly AnyDocument[]): Editor {
  const stored = useStoredDocuments();
  const [draft, setDraft] = useState<Draft>({});
  const [refused, setRefused] = useState(false);
  const [goal, goTo] = useState<Place>();
  // The live query answers a moment after a save. Until then the saved values stand in for it.
  const [recent, setRecent] = useState<{ over: StoredDocuments; saved: Draft }>();
  if (recent && recent.over !== stored) setRecent(undefined);

  const savedOf = (definition: AnyDocument): JsonObject => ({
    ...readDocument(definition, stored[definition.key]),
    ...recent?.saved[definition.key]?.values,
  });
  const valuesOf = (definition: AnyDocument): JsonObject => ({
    ...savedOf(definition),
    ...draft[definition.key]?.values,
  });
  const changed = definitions.filter(({ key }) => key in draft);

  return {
    valuesOf,
    change: (definition, name, value) => {
      const seen = savedOf(definition)[name] ?? null;
      setDraft((held) => withChange(held, definition.key, name, seen, value));
    },
    changed: changed.map(({ key }) => key),
    problems: changed.flatMap((definition) =>
      documentProblems(definition, valuesOf(definition)).map((problem) => ({
        ...problem,
        key: definition.key,
      })),
    ),
    isContested: (definition, name) => {
      const { seen, values } = draft[definition.key] ?? {};
      if (!seen || !values || !(name in values)) return false;
      return merge(seen[name], values[name], savedOf(definition)[name]) === CONFLICT;
    },
    refused,
    refuse: () => setRefused(true),
    goal,
    goTo,
    save: async () => {
      await saveDocuments(Object.values(draft));
      if (changed.length > 0) setRecent({ over: stored, saved: draft });
      setDraft((held) => afterSaving(held, draft));
      setRefused(false);
    },
    discard: (key, names = []) => {
      setDraft((held) => (key ? withoutFields(held, key, names) : {}));
      setRefused(false);
    },
  };
}
