import { type KeyboardEvent, type ReactNode, type SubmitEvent, useState } from 'react';
import { useHoldUpdates } from '@/store/browser/activity';
import { useStoredDocuments } from '@/store/documents/use-document';
import { confirm } from '@/ui/confirm';
import { useLanguage } from '@/ui/language';
import { useLeaveGuard } from '@/ui/use-leave-guard';
import { guardedChanges } from '../drafts/draft-differences';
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
  subject: Subject;
  /** Goes around the fields and their preview, as tabs do. */
  around?: (panes: ReactNode) => ReactNode;
  children: ReactNode;
}

/** The frame of an editing screen: fields beside their preview, saved whole or not at all from a bar that stays in view. */
export function EditorForm({
  editor,
  texts,
  subject,
  around = (panes) => panes,
  children,
}: EditorFormProps): ReactNode {
  const language = useLanguage();
  const t = messages[language];
  const stored = useStoredDocuments();
  const [saving, setSaving] = useState(false);
  useHoldUpdates(editor.isUnsaved);
  useLeaveGuard(editor.isUnsaved);

  async function save(outcomes: Outcomes, write: () => Promise<void>): Promise<void> {
    setSaving(true);
    await storeChange(language, outcomes, write);
    setSaving(false);
  }

  async function publish(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [problem] = editor.problems;
    if (problem) {
      editor.refuse();
      editor.goTo(problem);
      return;
    }
    // Marketing may write a draft, but may not choose where visitors' data goes.
    const description = editor.draft && guardedChanges(stored, editor.changes, language).join('; ');
    if (
      description &&
      !(await confirm({
        title: t.rerouted,
        description,
        confirmLabel: t.publishDraft,
        destructive: true,
      }))
    )
      return;
    await save(texts, editor.publish);
  }

  /** Enter in a field must not publish a draft. */
  function ignoreEnter(event: KeyboardEvent<HTMLFormElement>): void {
    const isField =
      event.target instanceof HTMLInputElement && event.target.form === event.currentTarget;
    if (editor.draft && event.key === 'Enter' && isField) event.preventDefault();
  }

  return (
    <EditorContext value={editor}>
      <form
        noValidate
        autoComplete="off"
        onSubmit={publish}
        onKeyDownCapture={ignoreEnter}
        className="min-w-0 **:scroll-mb-14"
      >
        <DraftNotices />
        {around(<BesidePreview subject={subject}>{children}</BesidePreview>)}
        <SaveBar
          label={texts.save}
          saving={saving}
          onDraft={() => save({ ...texts, ...t.draftSaved }, editor.saveAsDraft)}
        />
      </form>
    </EditorContext>
  );
}
