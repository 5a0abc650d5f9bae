import type { ComponentProps, ReactNode } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { Messages } from '@/domain/language';
import { type Destination, EVENT_NAMES, EVENTS } from '@/domain/sync/destinations';
import type { DestinationFields } from '@/online/destinations';
import { Checkbox } from '@/ui/controls';
import { InputField, SelectField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';

const messages = {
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
  headerValue: { pt: 'Valor do cabeçalho', en: 'Header value' },
  kept: { pt: 'Em branco, mantém o atual.', en: 'Left blank, it stays as it is.' },
  metaWhy: {
    pt: 'A Meta fica sabendo a que etapa chegou cada lead dos formulários dela, e usa isso para escolher quem vê os anúncios. Vai só o número que ela deu ao lead, sem nome nem contato.',
    en: 'Meta learns which stage each lead from its forms has reached, and uses that to choose who sees the ads. Only its own number for the lead is sent, with no name or contact.',
  },
  dataset: { pt: 'ID do conjunto de dados', en: 'Dataset ID' },
  datasetHint: {
    pt: 'No Gerenciador de Eventos da Meta, em Configurações.',
    en: "In Meta's Events Manager, under Settings.",
  },
  token: { pt: 'Token de acesso', en: 'Access token' },
  tokenHint: {
    pt: 'Gere-o na mesma página, em API de Conversões. Ele não é mostrado de novo.',
    en: 'Generate it on the same page, under Conversions API. It is not shown again.',
  },
} satisfies Messages;

interface FieldsProps {
  form: UseFormReturn<DestinationFields>;
  start: Partial<Destination>;
}

interface TextFieldProps extends Omit<ComponentProps<typeof InputField>, 'form'> {
  form: FieldsProps['form'];
  name: Exclude<keyof DestinationFields, 'events'>;
}

/** For what is pasted from another system, and must not be corrected. */
function TextField({ form, name, ...input }: TextFieldProps): ReactNode {
  return (
    <InputField
      error={form.formState.errors[name]?.message}
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
      {...input}
      {...form.register(name)}
    />
  );
}

export function WebhookFields({ form, start }: FieldsProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  return (
    <>
      <TextField form={form} name="url" label={t.url} inputMode="url" placeholder="https://" />
      <fieldset>
        <legend className="text-sm font-medium text-heading">{t.events}</legend>
        <div className="grid grid-cols-2 gap-x-3">
          {EVENTS.map((event) => (
            <Checkbox
              key={event}
              label={EVENT_NAMES[event][language]}
              value={event}
              {...form.register('events')}
            />
          ))}
        </div>
        <p className="text-sm text-muted">{t.buildHook}</p>
      </fieldset>
      <SelectField
        label={t.form}
        options={Object.entries(t.forms).map(([id, name]) => ({ id, name }))}
        {...form.register('form')}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          form={form}
          name="header_name"
          label={t.headerName}
          hint={t.headerHint}
          placeholder="Authorization"
        />
        <TextField
          form={form}
          name="header_value"
          label={t.headerValue}
          hint={start.header_name ? t.kept : undefined}
        />
      </div>
    </>
  );
}

export function MetaFields({ form, start }: FieldsProps): ReactNode {
  const t = useMessages(messages);
  return (
    <>
      <TextField
        form={form}
        name="dataset"
        label={t.dataset}
        hint={t.datasetHint}
        inputMode="numeric"
      />
      <TextField
        form={form}
        name="token"
        label={t.token}
        hint={start.dataset ? t.kept : t.tokenHint}
      />
      <p className="text-sm text-muted">{t.metaWhy}</p>
    </>
  );
}
