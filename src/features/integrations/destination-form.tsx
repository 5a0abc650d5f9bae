import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { tidyText } from '@/domain/formats/text';
import type { Messages } from '@/domain/language';
import { asLink } from '@/domain/site/fields/typed-input';
import type { Destination } from '@/domain/sync/destinations';
import { codeOf, reasonOf } from '@/online/account-errors';
import { type DestinationFields, saveDestination } from '@/online/destinations';
import { useHoldUpdates } from '@/store/browser/activity';
import { commonMessages } from '@/ui/common-messages';
import { explainError } from '@/ui/explain-error';
import { FormDialog } from '@/ui/form-dialog';
import { InputField, SelectField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { MetaFields, WebhookFields } from './destination-fields';
import { META_REFUSALS } from './meta-refusals';

const messages = {
  adding: { pt: 'Novo destino', en: 'New destination' },
  editing: { pt: 'Editar destino', en: 'Edit destination' },
  moving: { pt: 'Mover para o servidor', en: 'Move to the server' },
  movingWhy: {
    pt: 'O servidor envia outro JSON, com os campos dentro de "data": ajuste o destino antes. O endereço atual ficou público, então prefira gerar um novo. Ao salvar, os aparelhos deixam de enviar assim que sincronizam. Um destino de agendamentos recebe os de todas as feiras.',
    en: 'The server posts different JSON, with the fields inside "data": adjust the destination first. The current address has been public, so it is better to make a new one. After saving, devices stop posting as soon as they sync. A destination for bookings gets those of every fair.',
  },
  name: { pt: 'Nome', en: 'Name' },
  nameHint: {
    pt: 'Os vendedores veem este nome em cada lead.',
    en: 'Sellers see this name on each lead.',
  },
  kind: { pt: 'Tipo', en: 'Kind' },
  kinds: {
    webhook: { pt: 'Webhook (CRM ou automação)', en: 'Webhook (a CRM or an automation)' },
    meta: { pt: 'Meta (etapas dos leads)', en: "Meta (the leads' stages)" },
  },
  headerUnnamed: {
    pt: 'Dê o nome do cabeçalho que leva este valor.',
    en: 'Name the header that carries this value.',
  },
} satisfies Messages;

const FIELD_OF_REFUSAL: Record<string, keyof DestinationFields> = {
  invalid_name: 'name',
  name_taken: 'name',
  invalid_url: 'url',
  private_url: 'url',
  invalid_header_name: 'header_name',
  invalid_header_value: 'header_value',
  invalid_dataset: 'dataset',
  invalid_token: 'token',
};

export interface Editing {
  /** None for a new destination. */
  id?: string;
  start?: Partial<Destination>;
  /** For a webhook that is moving to the server: stops the devices posting to it. */
  release?: () => Promise<void>;
}

interface DestinationFormProps extends Editing {
  onSaved: (id: string) => Promise<void>;
  onClose: () => void;
}

export function DestinationForm(props: DestinationFormProps): ReactNode {
  const { id, start = {}, release, onSaved, onClose } = props;
  const language = useLanguage();
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const form = useForm<DestinationFields>({
    defaultValues: {
      kind: start.kind ?? 'webhook',
      name: start.name ?? '',
      url: start.url ?? '',
      events: start.events ?? ['lead.created'],
      form: start.form ?? '',
      header_name: start.header_name ?? '',
      header_value: '',
      dataset: start.dataset ?? '',
      token: '',
    },
  });
  const { register, handleSubmit, setError, formState, control } = form;
  const isMeta = useWatch({ control, name: 'kind' }) === 'meta';
  const { errors, isSubmitting, isDirty } = formState;
  useHoldUpdates(isDirty);

  async function save(typed: DestinationFields): Promise<void> {
    const fields = {
      ...typed,
      name: tidyText(typed.name),
      url: asLink(tidyText(typed.url)),
      header_name: tidyText(typed.header_name).replace(/:$/, ''),
      header_value: tidyText(typed.header_value),
      dataset: tidyText(typed.dataset),
      token: tidyText(typed.token),
    };
    if (!isMeta && fields.header_value && !fields.header_name) {
      return setError('header_name', { message: t.headerUnnamed }, { shouldFocus: true });
    }
    try {
      const saved = await saveDestination(fields, id);
      await release?.();
      await onSaved(saved);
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
    <FormDialog
      title={release ? t.moving : id ? t.editing : t.adding}
      description={release && t.movingWhy}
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
      {!id && !release && (
        <SelectField
          label={t.kind}
          options={Object.entries(t.kinds).map(([id, name]) => ({ id, name }))}
          {...register('kind')}
        />
      )}
      <InputField
        label={t.name}
        hint={isMeta ? undefined : t.nameHint}
        error={errors.name?.message}
        placeholder={isMeta ? 'Meta' : 'CRM'}
        autoComplete="off"
        {...register('name')}
      />
      {isMeta ? (
        <MetaFields form={form} start={start} />
      ) : (
        <WebhookFields form={form} start={start} />
      )}
    </FormDialog>
  );
}
