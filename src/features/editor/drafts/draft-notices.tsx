import { type ReactNode, useState } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { documentTitle } from '@/domain/site/content/registry';
import { laidOver } from '@/domain/site/editing/changes';
import { draftDifferences } from '@/domain/site/editing/draft-differences';
import type { Changes } from '@/domain/sync/drafts';
import { discardDraft, type Draft } from '@/store/documents/drafts';
import { useStoredDocuments } from '@/store/documents/use-document';
import { Button } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { Dialog } from '@/ui/dialog';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { editsAny } from '../editing/screens';
import { storeChange } from '../editing/store-change';
import { useEditor } from '../editing/use-editor';
import { DifferenceList } from '../history/difference-list';
import { messages } from './messages';

function ChangesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const found = draftDifferences(useStoredDocuments(), useEditor().changes, language);
  return (
    <Dialog shape="drawer" title={t.changes} onClose={onClose}>
      {found.length === 0 && <Notice tone="neutral">{t.none}</Notice>}
      <DifferenceList differences={found} after={t.inDraft} before={t.published} />
    </Dialog>
  );
}

/** The drafts of this screen: the one that is open, the others to choose from, and typing that was left unsaved. */
export function DraftNotices({ onOpened }: { onOpened?: (changes: Changes) => void }): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const editor = useEditor();
  const stored = useStoredDocuments();
  const { drafts, leftTyping } = editor;
  const [showing, setShowing] = useState(false);
  const isOpen = ({ changes }: Draft): boolean => Object.keys(changes).length > 0;
  const current = drafts.find(({ id }) => id === editor.draft);
  const others = drafts.filter(
    (draft) => draft !== current && editsAny(editor.screen, draft.changes),
  );

  const titleOf = ({ at, author }: Draft): string =>
    t.draft(formatDateTime(at, language), author === undefined ? t.unsent : (author ?? ''));
  const placesOf = ({ changes }: { changes: Changes }): string => {
    const site = laidOver(stored, changes);
    const titles = Object.keys(changes).map(
      (key) => documentTitle(site, key)[language].split(': ')[0],
    );
    return [...new Set(titles)].join(', ');
  };

  async function leaveFor(next: () => void): Promise<void> {
    if (
      !editor.isUnsaved ||
      (await confirm({ title: t.dropTitle, confirmLabel: t.drop, destructive: true }))
    )
      next();
  }

  function open<Held extends { changes: Changes }>(held: Held, load: (held: Held) => void): void {
    void leaveFor(() => {
      load(held);
      onOpened?.(held.changes);
    });
  }

  async function forget(id: string): Promise<void> {
    if (await confirm({ title: t.dropTitle, confirmLabel: t.drop, destructive: true }))
      editor.forgetTyping(id);
  }

  async function discard(id: string): Promise<void> {
    const question = {
      title: t.discardTitle,
      description: t.discardEffect,
      confirmLabel: t.discard,
      destructive: true,
    };
    if (
      (await confirm(question)) &&
      (await storeChange(language, t.discarded, () => discardDraft(id)))
    )
      editor.discard();
  }

  if (!editor.draft && others.length + leftTyping.length === 0) return null;
  return (
    <section aria-label={t.drafts} className="mb-4 grid grid-cols-1 gap-2">
      {editor.draft && (
        <Notice
          tone="warning"
          title={current && isOpen(current) ? titleOf(current) : undefined}
          action={
            <div className="flex flex-wrap gap-2">
              <Button variant="secondary" onClick={() => setShowing(true)}>
                {t.show}
              </Button>
              <Button variant="secondary" onClick={() => leaveFor(() => editor.discard())}>
                {t.leave}
              </Button>
              <Button variant="secondary" onClick={() => discard(editor.draft!)}>
                {t.discard}
              </Button>
            </div>
          }
        >
          {editor.isDraftGone ? t.gone : t.editing}
        </Notice>
      )}
      {leftTyping.map((typing) => (
        <Notice
          key={typing.id}
          title={t.left(formatDateTime(typing.at, language))}
          action={
            <div className="flex flex-wrap gap-2">
              <Button variant="secondary" onClick={() => open(typing, editor.resumeTyping)}>
                {t.resume}
              </Button>
              <Button variant="secondary" onClick={() => forget(typing.id)}>
                {t.drop}
              </Button>
            </div>
          }
        >
          {placesOf(typing)}
        </Notice>
      ))}
      {others.map((draft) => (
        <Notice
          key={draft.id}
          title={titleOf(draft)}
          action={
            <Button
              variant="secondary"
              aria-label={`${t.open}: ${placesOf(draft)}`}
              onClick={() => open(draft, editor.openDraft)}
            >
              {t.open}
            </Button>
          }
        >
          {placesOf(draft)}
        </Notice>
      ))}
      {showing && <ChangesDialog onClose={() => setShowing(false)} />}
    </section>
  );
}
