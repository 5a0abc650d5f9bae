import type { Language, Message } from '../language';
import type { SentMail } from './mails';

const PRINTED: Message = {
  pt: 'Sem um servidor de e-mail em Integrações, a mensagem só aparece no terminal de quem roda o site.',
  en: 'With no mail server under Integrations, the message only shows in the terminal of whoever runs the site.',
};

/** What happened, by the sender's error or the reason for which the queue withheld a mail. */
const REASONS: Record<string, Message> = {
  bad_password: {
    pt: 'O servidor de e-mail não aceitou o usuário ou a senha.',
    en: 'The mail server did not accept the user name or the password.',
  },
  bad_sender: {
    pt: 'O servidor de e-mail não aceitou o remetente.',
    en: 'The mail server did not accept the sender.',
  },
  bad_recipient: {
    pt: 'O endereço foi recusado. Confira se está certo.',
    en: 'The address was refused. Check that it is right.',
  },
  refused: {
    pt: 'O servidor de e-mail recusou a mensagem.',
    en: 'The mail server refused the message.',
  },
  deferred: {
    pt: 'O servidor de e-mail pediu para tentar mais tarde.',
    en: 'The mail server asked for another try later.',
  },
  tls: {
    pt: 'Não foi possível abrir uma conexão segura com o servidor de e-mail.',
    en: 'A secure connection to the mail server could not be made.',
  },
  timeout: {
    pt: 'O servidor de e-mail não respondeu a tempo.',
    en: 'The mail server did not answer in time.',
  },
  network: {
    pt: 'A conexão com o servidor de e-mail falhou.',
    en: 'The connection to the mail server failed.',
  },
  unknown_host: {
    pt: 'O servidor de e-mail não foi encontrado.',
    en: 'The mail server was not found.',
  },
  private_address: {
    pt: 'O nome do servidor de e-mail leva a uma rede interna, o que não é aceito.',
    en: "The mail server's name leads to an internal network, which is not accepted.",
  },
  no_server: { pt: 'Não há um servidor de e-mail configurado.', en: 'No mail server is set up.' },
  expired: { pt: 'Passou da hora de enviar.', en: 'It became too late to send.' },
  no_mail: { pt: 'Um administrador desligou este envio.', en: 'An admin turned this mail off.' },
  opted_out: {
    pt: 'O lead pediu para não ser contatado.',
    en: 'The lead asked not to be contacted.',
  },
  trashed: { pt: 'O lead foi para a lixeira.', en: 'The lead went to the trash.' },
  spam: { pt: 'O lead foi marcado como spam.', en: 'The lead was marked as spam.' },
  address_changed: {
    pt: 'O e-mail do lead mudou antes do envio.',
    en: "The lead's address changed before it went.",
  },
  revoked: { pt: 'O link deixou de valer antes do envio.', en: 'Its link ended before it went.' },
  meeting_changed: {
    pt: 'A reunião mudou antes do envio.',
    en: 'The meeting changed before it went.',
  },
  replaced: { pt: 'Um e-mail mais novo tomou o lugar deste.', en: 'A newer mail took its place.' },
  too_many: {
    pt: 'O limite de 100 confirmações por hora foi atingido.',
    en: 'The limit of 100 confirmations an hour was reached.',
  },
};

const CHECK_PORT: Message = {
  pt: 'Confira o servidor, a porta e a segurança. Em um projeto hospedado no Supabase, as portas 25 e 587 são bloqueadas: use a 465.',
  en: 'Check the server, the port and the security. On a hosted Supabase project, ports 25 and 587 are blocked: use 465.',
};

/** What an admin can do about it. */
const ADVICE: Record<string, Message> = {
  bad_password: {
    pt: 'Corrija-os em Editar. O Gmail pede uma senha de app, e não a da conta.',
    en: "Correct them under Edit. Gmail wants an app password, and not the account's.",
  },
  bad_sender: {
    pt: 'Use um endereço que essa conta possa usar, ou verifique o domínio no provedor.',
    en: 'Use an address that the account may send from, or verify the domain with the provider.',
  },
  tls: {
    pt: 'A porta 465 usa SSL/TLS, e a 587, STARTTLS. O certificado precisa ser válido para o nome do servidor.',
    en: "Port 465 takes SSL/TLS, and 587 STARTTLS. The certificate must be valid for the server's name.",
  },
  timeout: CHECK_PORT,
  network: CHECK_PORT,
  unknown_host: { pt: 'Confira o nome dele em Editar.', en: 'Check its name under Edit.' },
};

/** Why a mail has not gone. Empty for one that has, or is only waiting its turn. */
export function whyUnsent(
  { state, error }: Pick<SentMail, 'state' | 'error'>,
  language: Language,
): string {
  return (state === 'printed' ? PRINTED : REASONS[error ?? ''])?.[language] ?? '';
}

export function adviceOn({ error }: Pick<SentMail, 'error'>, language: Language): string {
  return ADVICE[error ?? '']?.[language] ?? '';
}
