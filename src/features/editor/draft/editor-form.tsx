import { CircleAlert, Save } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { en, pt } from '@/domain/language';
import { useHoldUpdates } from '@/store/browser/activity';
import { Button } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { catalogue, useLanguage } from '@/ui/language';
import { useLeaveGuard } from '@/ui/use-leave-guard';
import { type Outcomes, storeChange } from './store-change';
import { type Editor, EditorContext } from './use-editor';

const messages = catalogue({
  pt: {
    saving: 'Salvando...',
    clean: 'Nenhuma alteração para salvar',
    unsaved: 'Alterações não salvas',
    refused: (count: number) => `Nada foi salvo. Corrija ${pt(count, '# campo', '# campos')}.`,
    discard: 'Descartar',
    discardTitle: 'Descartar as alterações não salvas?',
  },
  en: {
    saving: 'Saving...',
    clean: 'No unsaved changes',
    unsaved: 'Unsaved changes',
    refused: (count: number) => `Nothing was saved. Fix ${en(count, '# field', '# fields')}.`,
    discard: 'Discard',
    discardTitle: 'Discard the unsaved changes?',
  },
});

interface EditorFormProps {
  editor: Editor;
  texts: Outcomes & { save: string };
  children: ReactNode;
}

/** The frame of an editing screen: one draft, saved whole or not at all, from a bar that stays in view. */
export function EditorForm({ editor, texts, children }: EditorFormProps): ReactNode {
  const language = useLanguage();
  const t = messages[language];
  const [saving, setSaving] = useState(false);
  const unsaved = editor.changed.length > 0;
  useHoldUpdates(unsaved);
  useLeaveGuard(unsaved);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [problem] = editor.problems;
    if (problem) {
      editor.refuse();
      editor.goTo(problem);
      return;
    }
    setSaving(true);
    await storeChange(language, texts, editor.save);
    setSaving(false);
  }

  async function discard(): Promise<void> {
    if (await confirm({ title: t.discardTitle, confirmLabel: t.discard, destructive: true })) {
      editor.discard();
    }
  }

  return (
    <EditorContext value={editor}>
      <form noValidate autoComplete="off" onSubmit={submit} className="min-w-0 **:scroll-mb-14">
        {children}
        <div className="sticky bottom-2 z-20 mt-6 flex flex-wrap items-center justify-end gap-x-2 gap-y-1 rounded-2xl border bg-page p-2 shadow-[0_-8px_24px_-12px_rgb(0_0_0/0.25),0_16px_0_var(--surface)] sm:p-3 short:static">
          <output className="flex grow items-center gap-2 px-2 text-sm font-medium">
            {editor.refused && editor.problems.length > 0 ? (
              <span className="flex items-center gap-2 text-danger-strong">
                <CircleAlert aria-hidden className="size-4 shrink-0" />
                {t.refused(editor.problems.length)}
              </span>
            ) : unsaved ? (
              <span className="text-warning-strong">{t.unsaved}</span>
            ) : (
              <span className="text-muted max-sm:sr-only">{t.clean}</span>
            )}
          </output>
          <div className="flex justify-end gap-2 max-sm:w-full">
            {unsaved && (
              <Button variant="ghost" onClick={discard}>
                {t.discard}
              </Button>
            )}
            <Button type="submit" disabled={saving} className="max-sm:grow">
              <Save aria-hidden className="size-4.5 shrink-0 max-sm:hidden" />
              {saving ? t.saving : texts.save}
            </Button>
          </div>
        </div>
      </form>
    </EditorContext>
  );
}
