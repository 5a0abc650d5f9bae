import { useEffect, useEffectEvent } from 'react';
import { findDocument } from '@/domain/site/content/registry';
import type { EditorLink } from '@/domain/site/editor-link';
import { entriesOf } from '@/domain/site/fields/entries';
import type { Editor } from './use-editor';

/** Goes to the field that the address names, or to its document when there is no such field. */
export function useFollowLink(editor: Editor, { doc, field }: EditorLink): void {
  const follow = useEffectEvent((key: string, wanted?: string) => {
    const definition = findDocument(key);
    if (!definition) return;
    const entries = entriesOf(definition.fields, editor.valuesOf(definition));
    editor.goTo({ key, path: entries.find(({ path }) => path === wanted)?.path });
  });
  useEffect(() => {
    if (doc) follow(doc, field);
  }, [doc, field]);
}
