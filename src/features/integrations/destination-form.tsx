import type { ComponentProps, ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { tidyText } from '@/domain/formats/text';
import type { Messages } from '@/domain/language';
import { asLink } from '@/domain/site/fields/typed-input';
import { type Destination, EVENT_NAMES, EVENTS } from '@/domain/sync/destinations';
import { codeOf, reasonOf } from '@/online/account-errors';
import { type DestinationFields, saveDestination } from '@/online/destinations';
import { useHoldUpdates } from '@/store/browser/activity';
import { commonMessages } from '@/ui/common-messages';
import { Checkbox } from '@/ui/controls';
import { explainError } from '@/ui/explain-error';
import { FormDialog } from '@/ui/form-dialog';
import { InputField, SelectField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';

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
  url: { pt: 'Endereço', en: 'Address' },
  events: { pt: 'O que enviar', en: 'What to send' },
  buildHook: {
    pt: 'Para o build hook da hospedagem, marque só “Site publicado”.',
    en: "For your host's build hook, tick only “Site published”.",
  },
  form: { pt: 'De quais formulários', en: 'From which forms' },
  forms: {
    '': { pt: 'Leads e agendamentos', en: 'Leads and bookings' },
    contact: { pt: 'Só leads', en: 'Leads only' },
    scheduling: { pt: 'Só agendamentos', en: 'Bookings only' },
  },
  headerName: { pt: 'Cabeçalho secreto', en: 'Secret header' },
  headerHint: {
    pt: 'Opcional, se o destino pede uma chave.',
    en: 'Optional, if the destination asks for a key.',
  },
  headerUnnamed: {
    pt: 'Dê o nome do cabeçalho que leva este valor.',
    en: 'Name the header that carries this value.',
  },
  headerValue: { pt: 'Valor do cabeçalho', en: 'Header value' },
  headerKept: { pt: 'Em branco, mantém o atual.', en: 'Left blank, it stays as it is.' },
} satisfies Messages;

const FIELD_OF_REFUSAL: Record<string, keyof DestinationFields> = {
  invalid_name: 'name',
  name_taken: 'name',
  invalid_url: 'url',
  private_url: 'url',
  invalid_header_name: 'header_name',
  invalid_header_value: 'header_value',
};
const VERBATIM = { autoCapitalize: 'none', spellCheck: false };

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
  const { register, handleSubmit, setError, formState } = useForm<DestinationFields>({
    defaultValues: {
      name: start.name ?? '',
      url: start.url ?? '',
      events: start.events ?? ['lead.created'],
      form: start.form ?? '',
      header_name: start.header_name ?? '',
      header_value: '',
    },
  });
  const { errors, isSubmitting, isDirty } = formState;
  useHoldUpdates(isDirty);

  async function save(typed: DestinationFields): Promise<void> {
    const fields = {
      ...typed,
      name: tidyText(typed.name),
      url: asLink(tidyText(typed.url)),
      header_name: tidyText(typed.header_name).replace(/:$/, ''),
      header_value: tidyText(typed.header_value),
    };
    if (fields.header_value && !fields.header_name) {
      return setError('header_name', { message: t.headerUnnamed }, { shouldFocus: true });
    }
    try {
      const saved = await saveDestination(fields, id);
      await release?.();
      await onSaved(saved);
    } catch (error) {
      const message = reasonOf(error, language) ?? explainError(error, language);
      setError(FIELD_OF_REFUSAL[codeOf(error) ?? ''] ?? 'root', { message }, { shouldFocus: true });
    }
  }

  const text = (
    name: Exclude<keyof DestinationFields, 'events'>,
    [label, hint]: (string | undefined)[],
    input: ComponentProps<'input'>,
  ): ReactNode => (
    <InputField
      label={label}
      hint={hint}
      error={errors[name]?.message}
      autoComplete="off"
      {...input}
      {...register(name)}
    />
  );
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
      {text('name', [t.name, t.nameHint], { placeholder: 'CRM' })}
      {text('url', [t.url], { ...VERBATIM, inputMode: 'url', placeholder: 'https://' })}
      <fieldset>
        <legend className="text-sm font-medium text-heading">{t.events}</legend>
        <div className="grid grid-cols-2 gap-x-3">
          {EVENTS.map((event) => (
            <Checkbox
              key={event}
              label={EVENT_NAMES[event][language]}
              value={event}
              {...register('events')}
            />
          ))}
        </div>
        <p className="text-sm text-muted">{t.buildHook}</p>
      </fieldset>
      <SelectField
        label={t.form}
        options={Object.entries(t.forms).map(([id, name]) => ({ id, name }))}
        {...register('form')}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        {text('header_name', [t.headerName, t.headerHint], {
          ...VERBATIM,
          placeholder: 'Authorization',
        })}
        {text(
          'header_value',
          [t.headerValue, start.header_name ? t.headerKept : undefined],
          VERBATIM,
        )}
      </div>
    </FormDialog>
  );
}
