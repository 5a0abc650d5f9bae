import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { tidyText } from '@/domain/formats/text';
import type { Messages } from '@/domain/language';
import { codeOf, reasonOf } from '@/online/account-errors';
import { type MetaFields, setUpMetaSource } from '@/online/meta-source';
import { useHoldUpdates } from '@/store/browser/activity';
import { Button } from '@/ui/button';
import { commonMessages } from '@/ui/common-messages';
import { explainError } from '@/ui/explain-error';
import { InputField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { META_REFUSALS } from '../meta-refusals';

const messages = {
  labels: {
    page: { pt: 'ID da página', en: 'Page ID' },
    app_secret: { pt: 'Chave secreta do app', en: 'App secret' },
    token: { pt: 'Token de acesso da página', en: 'Page access token' },
  },
  hints: {
    page: {
      pt: 'Na página do Facebook, em Sobre e Transparência da Página.',
      en: 'On the Facebook page, under About and Page transparency.',
    },
    app_secret: {
      pt: 'No seu app da Meta, em Configurações do app e Básico.',
      en: 'In your Meta app, under App settings and Basic.',
    },
    token: {
      pt: 'De longa duração, gerado por esse app. Ele e a chave não são mostrados de novo.',
      en: 'A long-lived one, made by that app. Neither it nor the secret is shown again.',
    },
  },
  kept: { pt: 'Em branco, mantém o atual.', en: 'Left blank, it stays as it is.' },
  save: { pt: 'Salvar e verificar', en: 'Save and check' },
} satisfies Messages;

const FIELDS = ['page', 'app_secret', 'token'] as const;
const FIELD_OF_REFUSAL: Record<string, keyof MetaFields> = {
  invalid_page: 'page',
  invalid_app_secret: 'app_secret',
  invalid_token: 'token',
};

interface MetaFormProps {
  source: string;
  /** The page's id, if the source is set up already. */
  page?: string;
  onSaved: () => Promise<void>;
  onCancel: () => void;
}

export function MetaForm({ source, page, onSaved, onCancel }: MetaFormProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const { register, handleSubmit, setError, formState } = useForm<MetaFields>({
    defaultValues: { page: page ?? '', app_secret: '', token: '' },
  });
  const { errors, isSubmitting, isDirty } = formState;
  useHoldUpdates(isDirty);

  async function save(typed: MetaFields): Promise<void> {
    try {
      await setUpMetaSource(source, {
        page: tidyText(typed.page),
        app_secret: tidyText(typed.app_secret),
        token: tidyText(typed.token),
      });
      await onSaved();
    } catch (error) {
      const code = codeOf(error) ?? '';
      const message =
        META_REFUSALS[code]?.[language] ??
        reasonOf(error, language) ??
        explainError(error, language);
      setError(FIELD_OF_REFUSAL[code] ?? 'root', { message }, { shouldFocus: true });
    }
  }

  return (
    <form noValidate onSubmit={handleSubmit(save)} className="grid grid-cols-1 gap-4">
      {errors.root && (
        <Notice tone="danger" title={common.notSaved}>
          {errors.root.message}
        </Notice>
      )}
      {FIELDS.map((name) => (
        <InputField
          key={name}
          label={t.labels[name]}
          hint={page && name !== 'page' ? t.kept : t.hints[name]}
          error={errors[name]?.message}
          inputMode={name === 'page' ? 'numeric' : undefined}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          {...register(name)}
        />
      ))}
      <div className="flex flex-wrap gap-2">
        <Button type="submit" disabled={isSubmitting}>
          {isSubmitting ? common.saving : t.save}
        </Button>
        {page && (
          <Button variant="secondary" onClick={onCancel}>
            {common.cancel}
          </Button>
        )}
      </div>
    </form>
  );
}
