import { useEffect, useEffectEvent } from 'react';
import type { AnyDocument } from '@/domain/fields/document';
import { entriesOf } from '@/domain/fields/entries';
import type { Editor } from './use-editor';

/** Goes to the field that the address names, or to its document when there is no such field. */
export function useFollowLink(editor: Editor, definition?: AnyDocument, field?: string): void {
  const follow = useEffectEvent((target: AnyDocument, wanted?: string) => {
    const entries = entriesOf(target.fields, editor.valuesOf(target));
    editor.goTo({ key: target.key, path: entries.find(({ path }) => path === wanted)?.path });
  });
  useEffect(() => {
    if (definition) follow(definition, field);
  }, [definition, field]);
}
