import { type ReactNode, useState } from 'react';
import { oncePublished } from '@/domain/site/editing/changes';
import { guardedChanges, needsAdmin } from '@/domain/site/editing/draft-differences';
import type { Changes } from '@/domain/sync/drafts';
import { useMe } from '@/store/account/signed-in';
import { useHoldUpdates } from '@/store/browser/activity';
import { useStoredDocuments } from '@/store/documents/use-document';
import { useToday } from '@/store/use-today';
import { confirmPublishing } from '@/ui/confirm-publishing';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { useLeaveGuard } from '@/ui/use-leave-guard';
import { DraftNotices } from '../drafts/draft-notices';
import { BesidePreview } from '../preview/beside-preview';
import type { Subject } from '../preview/subject';
import { messages } from './messages';
import { SaveBar } from './save-bar';
import { type Outcomes, storeChange } from './store-change';
import { type Editor, EditorContext } from './use-editor';

interface EditorFormProps {
  editor: Editor;
  texts: Outcomes & { save: string };
  /** A tab with no fields has nothing to preview, and shows the bar only while something awaits it. */
  subject: Subject | undefined;
  /** Goes around the fields and their preview, as tabs do. */
  around?: (panes: ReactNode) => ReactNode;
  /** Brings into view the changes of a draft that was just opened. */
  onOpened?: (changes: Changes) => void;
  children: ReactNode;
}

/**
 * The frame of an editing screen: fields beside their preview, saved whole or not at all from a bar that
 * stays in view. It is no `<form>`, because Enter in a field must not publish.
 */
export function EditorForm({
  editor,
  texts,
  subject,
  around = (panes) => panes,
  onOpened,
  children,
}: EditorFormProps): ReactNode {
  const language = useLanguage();
  const today = useToday();
  const t = useMessages(messages);
  const stored = useStoredDocuments();
  const { role } = useMe();
  const [saving, setSaving] = useState(false);
  useHoldUpdates(editor.isUnsaved);
  useLeaveGuard(editor.isUnsaved, editor.abandon);

  async function save(outcomes: Outcomes, write: () => Promise<void>): Promise<void> {
    setSaving(true);
    await storeChange(language, outcomes, write);
    setSaving(false);
  }

  async function publish(): Promise<void> {
    const [problem] = editor.problems;
    if (problem) {
      editor.refuse();
      editor.goTo(problem);
      return;
    }
    // Marketing may write a draft, but may not choose where visitors' data goes.
    if (role !== 'admin' && needsAdmin(editor.changes))
      return notify({ tone: 'danger', title: t.rerouted, description: t.needsAdmin });
    const description = editor.draft && guardedChanges(stored, editor.changes, language).join('; ');
    const question = description
      ? { title: t.rerouted, description, confirmLabel: t.publishDraft, destructive: true }
      : undefined;
    if (
      await confirmPublishing(
        stored,
        oncePublished(stored, editor.changes),
        language,
        today,
        question,
      )
    )
      await save(texts, editor.publish);
  }

  return (
    <EditorContext value={editor}>
      <div className="min-w-0 **:scroll-mb-14">
        <DraftNotices onOpened={onOpened} />
        {around(subject ? <BesidePreview subject={subject}>{children}</BesidePreview> : children)}
        {(subject || editor.isUnsaved || editor.draft) && (
          <SaveBar
            label={texts.save}
            saving={saving}
            onDraft={() => save({ ...texts, ...t.draftSaved }, editor.saveAsDraft)}
            onPublish={publish}
          />
        )}
      </div>
    </EditorContext>
  );
}
