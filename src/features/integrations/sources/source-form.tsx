import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { tidyText } from '@/domain/formats/text';
import type { Messages } from '@/domain/language';
import { type Source, SOURCE_KINDS, type SourceKind } from '@/domain/sources/sources';
import { codeOf, reasonOf } from '@/online/account-errors';
import { saveSource } from '@/online/sources';
import { commonMessages } from '@/ui/common-messages';
import { explainError } from '@/ui/explain-error';
import { FormDialog } from '@/ui/form-dialog';
import { InputField, SelectField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';

const messages = {
  adding: { pt: 'Nova fonte', en: 'New source' },
  renaming: { pt: 'Renomear a fonte', en: 'Rename the source' },
  kind: { pt: 'Tipo', en: 'Kind' },
  name: { pt: 'Nome', en: 'Name' },
  nameHint: {
    pt: 'É a origem dos seus leads, nos resultados.',
    en: 'It is the source of its leads, in the results.',
  },
  renameHint: {
    pt: 'Os leads que já chegaram mantêm o nome antigo nos resultados.',
    en: 'The leads that have already come keep the old name in the results.',
  },
} satisfies Messages;

const EXAMPLES = { webhook: 'Portal de Franquias', google: 'Google Ads', meta: 'Meta Ads' };

interface SourceFormProps {
  /** The one to rename. */
  source?: Source;
  onSaved: (id: string) => Promise<void>;
  onClose: () => void;
}

export function SourceForm({ source, onSaved, onClose }: SourceFormProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  type Fields = { name: string; kind: SourceKind };
  const { register, handleSubmit, setError, control, formState } = useForm<Fields>({
    defaultValues: { name: source?.name ?? '', kind: source?.kind ?? 'webhook' },
  });
  const { errors, isSubmitting } = formState;
  const chosen = useWatch({ control, name: 'kind' });

  async function save({ name, kind }: Fields): Promise<void> {
    try {
      await onSaved(await saveSource(tidyText(name), kind, source?.id));
    } catch (error) {
      const message = reasonOf(error, language) ?? explainError(error, language);
      const field = codeOf(error)?.includes('source_name') ? 'name' : 'root';
      setError(field, { message }, { shouldFocus: true });
    }
  }

  return (
    <FormDialog
      title={source ? t.renaming : t.adding}
      submitLabel={isSubmitting ? common.saving : undefined}
      disabled={isSubmitting}
      onSubmit={handleSubmit(save)}
      onClose={onClose}
    >
      {errors.root && (
        <Notice tone="danger" title={common.notSaved}>
          {errors.root.message}
        </Notice>
      )}
      {!source && (
        <SelectField
          label={t.kind}
          options={Object.entries(SOURCE_KINDS).map(([id, name]) => ({ id, name: name[language] }))}
          {...register('kind')}
        />
      )}
      <InputField
        label={t.name}
        hint={source ? t.renameHint : t.nameHint}
        placeholder={EXAMPLES[chosen]}
        error={errors.name?.message}
        {...register('name')}
      />
    </FormDialog>
  );
}
