import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { tidyText } from '@/domain/formats/text';
import type { Messages } from '@/domain/language';
import type { Smtp } from '@/domain/mail/mails';
import { logo } from '@/domain/site/content/brand';
import { asLink } from '@/domain/site/fields/typed-input';
import { codeOf, reasonOf } from '@/online/account-errors';
import { saveMail } from '@/online/mail';
import { useHoldUpdates } from '@/store/browser/activity';
import { useDocument } from '@/store/documents/use-document';
import { commonMessages } from '@/ui/common-messages';
import { explainError } from '@/ui/explain-error';
import { FormDialog } from '@/ui/form-dialog';
import { InputField, SelectField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { messages as mailMessages } from './messages';

type Fields = Record<keyof Smtp | 'password', string>;

const ONE_ADDRESS = {
  pt: 'Informe um só endereço, sem o nome.',
  en: 'Give one address, with no name.',
};

const messages = {
  labels: {
    host: { pt: 'Servidor SMTP', en: 'SMTP server' },
    port: { pt: 'Porta', en: 'Port' },
    tls: { pt: 'Segurança', en: 'Security' },
    username: { pt: 'Usuário', en: 'User name' },
    password: { pt: 'Senha', en: 'Password' },
    sender_address: { pt: 'E-mail do remetente', en: "Sender's address" },
    sender_name: { pt: 'Nome do remetente', en: "Sender's name" },
    reply_to: { pt: 'Respostas vão para (opcional)', en: 'Replies go to (optional)' },
    site: { pt: 'Endereço do site', en: "The site's address" },
  },
  ports: {
    pt: 'Prefira a 465: um projeto hospedado no Supabase não consegue usar a 25 nem a 587.',
    en: 'Prefer 465: a hosted Supabase project cannot use 25 or 587.',
  },
  secret: { pt: 'Ela não é mostrada de novo.', en: 'It is not shown again.' },
  kept: { pt: 'Em branco, mantém a atual.', en: 'Left blank, it stays as it is.' },
  links: { pt: 'Os links dos e-mails levam para cá.', en: 'The links in e-mails lead here.' },
  refusals: {
    invalid_host: {
      pt: 'Informe só o nome, como smtp.exemplo.com.br.',
      en: 'Give only the name, such as smtp.example.com.',
    },
    demonstration: {
      pt: 'A demonstração não envia e-mails de verdade: eles aparecem no terminal.',
      en: 'The demonstration sends no real e-mail: each is shown in the terminal.',
    },
    invalid_port: { pt: 'Informe um número de 1 a 65535.', en: 'Give a number from 1 to 65535.' },
    invalid_username: {
      pt: 'Informe o usuário dessa conta.',
      en: "Give that account's user name.",
    },
    password_needed: {
      pt: 'Informe a senha. A de um servidor nunca é levada para outro.',
      en: "Give the password. One server's is never taken to another.",
    },
    invalid_sender: ONE_ADDRESS,
    invalid_reply_to: ONE_ADDRESS,
    invalid_site: {
      pt: 'Informe só o começo do endereço, como https://exemplo.com.br.',
      en: 'Give only the start of the address, such as https://example.com.',
    },
  },
} satisfies Messages;

const FIELD_OF_REFUSAL: Record<string, keyof Fields> = {
  invalid_host: 'host',
  private_url: 'host',
  demonstration: 'host',
  invalid_port: 'port',
  invalid_username: 'username',
  password_needed: 'password',
  invalid_sender: 'sender_address',
  invalid_name: 'sender_name',
  invalid_reply_to: 'reply_to',
  invalid_site: 'site',
};

const SECURITIES = [
  { id: 'true', name: 'SSL/TLS' },
  { id: 'false', name: 'STARTTLS' },
];
/** Whether each well-known port is encrypted from the start. */
const TLS_OF_PORT = new Map([
  ...['465', '2465'].map((port) => [port, 'true'] as const),
  ...['25', '587', '2525', '2587'].map((port) => [port, 'false'] as const),
]);

interface SmtpFormProps {
  held: Smtp | null;
  onSaved: () => Promise<void>;
  onClose: () => void;
}

export function SmtpForm({ held, onSaved, onClose }: SmtpFormProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const { server } = useMessages(mailMessages);
  const common = useMessages(commonMessages);
  const brand = useDocument(logo).text;
  const { register, handleSubmit, setError, setValue, control, formState } = useForm<Fields>({
    defaultValues: {
      site: location.origin,
      ...held,
      port: String(held?.port ?? 465),
      tls: String(held?.tls ?? true),
    },
  });
  const { errors, isSubmitting, isDirty } = formState;
  const host = useWatch({ control, name: 'host' });
  useHoldUpdates(isDirty);

  function refuse(code: string, otherwise?: string): void {
    const message = (t.refusals as Record<string, string>)[code] ?? otherwise;
    setError(FIELD_OF_REFUSAL[code] ?? 'root', { message }, { shouldFocus: true });
  }

  async function save(typed: Fields): Promise<void> {
    const tidy = (name: keyof Fields): string => tidyText(typed[name]);
    if (!/^\d{1,5}$/.test(tidy('port'))) return refuse('invalid_port');
    if (typed.password && !tidy('username')) return refuse('invalid_username');
    try {
      await saveMail({
        host: tidy('host'),
        port: Number(tidy('port')),
        tls: typed.tls === 'true',
        username: tidy('username'),
        password: typed.password,
        sender_address: tidy('sender_address'),
        sender_name: tidy('sender_name'),
        reply_to: tidy('reply_to'),
        site: asLink(tidy('site')),
      });
      await onSaved();
    } catch (error) {
      refuse(codeOf(error) ?? '', reasonOf(error, language) ?? explainError(error, language));
    }
  }

  const field = (
    name: keyof Fields,
    options?: Parameters<typeof register>[1],
  ): Parameters<typeof InputField>[0] => ({
    label: t.labels[name],
    error: errors[name]?.message,
    autoComplete: 'off',
    autoCapitalize: 'none',
    spellCheck: false,
    ...register(name, options),
  });

  function followPort({ target }: { target: HTMLInputElement }): void {
    const tls = TLS_OF_PORT.get(target.value);
    if (tls) setValue('tls', tls);
  }

  return (
    <FormDialog
      title={server}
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
      <InputField {...field('host')} inputMode="url" placeholder="smtp.exemplo.com.br" />
      <div className="grid grid-cols-2 items-start gap-x-3 gap-y-1.5">
        <InputField {...field('port', { onChange: followPort })} inputMode="numeric" />
        <SelectField label={t.labels.tls} options={SECURITIES} {...register('tls')} />
        <p className="col-span-2 text-sm text-muted">{t.ports}</p>
      </div>
      <div className="grid grid-cols-1 items-start gap-x-3 gap-y-4 sm:grid-cols-2">
        <InputField {...field('username')} />
        <InputField
          {...field('password')}
          type="password"
          autoComplete="new-password"
          hint={held?.username && held.host === host ? t.kept : t.secret}
        />
        <InputField {...field('sender_address')} type="email" />
        <InputField {...field('sender_name')} placeholder={brand} autoCapitalize="words" />
      </div>
      <InputField {...field('reply_to')} type="email" />
      <InputField {...field('site')} inputMode="url" hint={t.links} />
    </FormDialog>
  );
}
