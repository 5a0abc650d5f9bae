import { FileUp } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { CofVersion } from '@/domain/cof/cof';
import { problemWith } from '@/domain/cof/file';
import { scopeName } from '@/domain/cof/scope';
import { formatFileSize } from '@/domain/formats/file-size';
import { tidyText } from '@/domain/formats/text';
import { formatDay } from '@/domain/formats/time';
import { models } from '@/domain/site/content/models';
import { codeOf, reasonOf } from '@/online/account-errors';
import { addCof } from '@/online/cof';
import { useDocument } from '@/store/documents/use-document';
import { syncNow } from '@/store/sync-status';
import { useToday } from '@/store/use-today';
import { FieldError } from '@/ui/field';
import { FileButton } from '@/ui/file-button';
import { FormDialog } from '@/ui/form-dialog';
import { InputField, SelectField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { notify } from '@/ui/toast';
import { messages } from './messages';

interface UploadDialogProps {
  inForce: CofVersion[];
  reload: () => Promise<void>;
  onClose: () => void;
}

const NAME_LIMIT = 80;

const oneLine = (text: string): string => tidyText(text).replace(/\s+/g, ' ');

export function UploadDialog({ inForce, reload, onClose }: UploadDialogProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const offered = useDocument(models).items;
  const [file, setFile] = useState<File>();
  const [fileProblem, setFileProblem] = useState<string>();
  const [typed, setTyped] = useState<string>();
  const [model, setModel] = useState('');
  const [checked, setChecked] = useState(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  // An upload goes on after its dialog has gone, and then a toast says how it ended.
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  const today = useToday();
  // Candidates read it, so it is in Portuguese, and never the file's working name.
  const shownName = typed ?? `COF de ${formatDay(today, 'pt')}`;
  const name = oneLine(shownName);
  const isNamed = name !== '' && name.length <= NAME_LIMIT;
  const replaced = inForce.find((version) => (version.model ?? '') === model);
  // A model that has left the site keeps its place while it has a version, since leads may still want it.
  const scopes = new Set([
    '',
    ...offered.map(({ id }) => id),
    ...inForce.map((v) => v.model ?? ''),
  ]);

  async function choose([chosen]: File[]): Promise<void> {
    if (!chosen) return;
    const problem = await problemWith(chosen).then(
      (found) => found && t.problems[found](chosen.name, formatFileSize(chosen.size, language)),
      () => t.unreadable,
    );
    setFile(problem ? undefined : chosen);
    setFileProblem(problem);
  }

  function explain(error: unknown): string {
    if (codeOf(error) === 'unknown_file') return t.notStored;
    if (codeOf(error) === 'file_too_large') return t.refusedSize;
    return reasonOf(error, language) ?? t.unreadable;
  }

  async function submit(): Promise<void> {
    setChecked(true);
    if (!file || !isNamed) return;
    setBusy(true);
    setFailure(undefined);
    try {
      const held = await addCof(file, name, model || null);
      await Promise.all([reload(), syncNow()]);
      notify({ title: held ? t.alreadyInForce(held.name) : t.added(name) });
      if (isShown.current) onClose();
    } catch (error) {
      if (!isShown.current)
        notify({ tone: 'danger', title: t.notAdded, description: explain(error) });
      setFailure(explain(error));
      setBusy(false);
    }
  }

  const fileError = fileProblem ?? (checked && !file ? t.noFile : undefined);
  return (
    <FormDialog
      title={t.addTitle}
      submitLabel={busy ? t.uploading : t.submit}
      disabled={busy}
      // An upload cannot be called back, so there is nothing to cancel.
      otherButton={busy ? false : undefined}
      onSubmit={submit}
      onClose={onClose}
    >
      <fieldset disabled={busy} className="grid min-w-0 grid-cols-1 gap-4">
        <div className="grid grid-cols-1 gap-1.5">
          <div className="flex flex-wrap items-center gap-3 rounded-xl border border-dashed border-outline p-3">
            <FileButton variant="secondary" icon={FileUp} accept=".pdf" onFiles={choose}>
              {file ? t.chooseAnother : t.choose}
            </FileButton>
            <p className="min-w-0 flex-1 basis-40 text-sm wrap-anywhere text-muted">
              {file && <span className="block font-medium text-heading">{file.name}</span>}
              {file ? formatFileSize(file.size, language) : t.limit}
            </p>
          </div>
          {fileError && (
            <div role="alert" className="wrap-anywhere">
              <FieldError>{fileError}</FieldError>
            </div>
          )}
        </div>
        <InputField
          label={t.name}
          hint={t.nameHint}
          error={checked && !isNamed ? t.nameProblem(NAME_LIMIT) : undefined}
          value={shownName}
          onChange={({ target }) => setTyped(target.value)}
        />
        <SelectField
          label={t.model}
          hint={replaced && t.replaces(replaced.name)}
          options={[...scopes].map((id) => ({ id, name: scopeName(id, offered, language) }))}
          value={model}
          onChoose={setModel}
        />
      </fieldset>
      <div role="status" className="empty:hidden">
        {busy && <Notice>{t.uploadingHint}</Notice>}
      </div>
      {failure && (
        <Notice tone="danger" title={t.notAdded}>
          {failure}
        </Notice>
      )}
    </FormDialog>
  );
}
