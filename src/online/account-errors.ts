import type { Language, Message } from '@/domain/language';
import { AccountError } from '@/remote/auth';

const BAD_EMAIL: Message = { pt: 'Email inválido', en: 'Invalid e-mail address' };
const SERVER_FAILED: Message = {
  pt: 'O servidor falhou ao atender o pedido. Tente de novo. Se continuar, peça a quem instalou o site que confira o envio de emails (SMTP).',
  en: 'The server failed to handle the request. Try again. If it goes on, ask whoever installed the site to check its e-mail (SMTP) settings.',
};

const REASONS: Record<string, Message> = {
  no_mail: {
    pt: 'O envio de e-mails não está configurado. Um administrador faz isso em Integrações.',
    en: 'E-mail is not set up. An admin does that under Integrations.',
  },
  no_email: {
    pt: 'Este lead não tem um e-mail válido. Corrija os dados dele primeiro.',
    en: 'This lead has no valid e-mail address. Correct their details first.',
  },
  opted_out: {
    pt: 'Este lead, ou o dono desse e-mail, pediu para não ser contatado.',
    en: 'This lead, or the owner of that address, asked not to be contacted.',
  },
  network: {
    pt: 'Sem resposta do servidor. Esta ação precisa de internet: confira a conexão e tente de novo.',
    en: 'No answer from the server. This needs the internet: check the connection and try again.',
  },
  storage: {
    pt: 'Este navegador não deixou guardar a sessão. Saia do modo privado ou libere espaço.',
    en: 'This browser would not store the session. Leave private mode or free some space.',
  },
  admin_check: {
    pt: 'Ocorreu um problema ao verificar seus privilégios de administrador. Tente novamente mais tarde.',
    en: 'There was a problem checking your administrator rights. Try again later.',
  },
  invalid_credentials: {
    pt: 'Email ou senha incorretos.',
    en: 'Wrong e-mail address or password.',
  },
  email_not_confirmed: {
    pt: 'Confirme seu email antes de entrar.',
    en: 'Confirm your e-mail address before signing in.',
  },
  session_not_found: {
    pt: 'Sua sessão terminou. Entre novamente.',
    en: 'Your session has ended. Sign in again.',
  },
  same_password: {
    pt: 'A nova senha precisa ser diferente da atual.',
    en: 'The new password must differ from the current one.',
  },
  weak_password: {
    pt: 'O servidor considerou a senha fraca. Use uma mais longa, com letras, números e símbolos.',
    en: 'The server found the password weak. Use a longer one, with letters, digits and symbols.',
  },
  reauthentication_needed: {
    pt: 'Por segurança, saia e entre de novo antes de trocar a senha.',
    en: 'For safety, sign out and in again before changing the password.',
  },
  signup_disabled: { pt: 'O cadastro está desativado.', en: 'Sign-up is turned off.' },
  last_admin: {
    pt: 'O painel precisa de pelo menos um administrador com a conta confirmada.',
    en: 'The panel needs at least one administrator with a confirmed account.',
  },
  not_admin: {
    pt: 'Você não tem privilégios de administrador para acessar esta área.',
    en: 'You do not have the administrator rights that this area needs.',
  },
  already_member: {
    pt: 'Essa pessoa já está na equipe.',
    en: 'That person is already on the team.',
  },
  unknown_member: { pt: 'Essa pessoa saiu da equipe.', en: 'That person has left the team.' },
  unknown_owner: {
    pt: 'Alguém que você escolheu não atende mais leads.',
    en: 'Someone whom you chose no longer works on leads.',
  },
  invitation_ended: {
    pt: 'Este convite já foi usado ou expirou. Se você já entrou para a equipe, faça login. Se não, peça um novo.',
    en: 'This invitation has been used or has expired. If you have joined already, sign in. If not, ask for another.',
  },
  unknown_destination: { pt: 'Este destino foi removido.', en: 'This destination was removed.' },
  destination_disabled: {
    pt: 'Este destino está desativado. Reative-o primeiro.',
    en: 'This destination is turned off. Turn it on first.',
  },
  too_many_destinations: {
    pt: 'O limite é de 20 destinos. Remova algum primeiro.',
    en: 'The limit is 20 destinations. Remove one first.',
  },
  invalid_name: {
    pt: 'Dê um nome de até 80 caracteres.',
    en: 'Give a name of up to 80 characters.',
  },
  name_taken: { pt: 'Já há um destino com este nome.', en: 'Another destination has this name.' },
  invalid_url: {
    pt: 'Use um endereço que comece com https://, sem usuário nem senha.',
    en: 'Use an address that starts with https://, with no user name or password.',
  },
  private_url: {
    pt: 'Use o nome público do servidor. Números de IP e redes internas não são aceitos.',
    en: "Use the server's public name. IP numbers and internal networks are not accepted.",
  },
  invalid_events: { pt: 'Marque pelo menos um evento.', en: 'Tick at least one event.' },
  invalid_header_name: {
    pt: 'Use um nome como Authorization ou X-Api-Key.',
    en: 'Use a name such as Authorization or X-Api-Key.',
  },
  invalid_header_value: {
    pt: 'Informe o valor, sem acentos e com até 4.000 caracteres.',
    en: 'Give the value, with no accents and up to 4,000 characters.',
  },
  unknown_source: { pt: 'Esta fonte foi removida.', en: 'This source was removed.' },
  invalid_source_name: {
    pt: 'Dê um nome de até 80 caracteres, que não comece com parêntese.',
    en: 'Give a name of up to 80 characters that does not start with a bracket.',
  },
  source_name_taken: { pt: 'Já há uma fonte com este nome.', en: 'Another source has this name.' },
  too_many_sources: {
    pt: 'O limite é de 50 fontes. Remova alguma primeiro.',
    en: 'The limit is 50 sources. Remove one first.',
  },
  receiver_failed: {
    pt: 'O endereço não aceitou o teste. Se continuar, peça a quem instalou o site que publique a função “receive”.',
    en: 'The address did not take the test. If it goes on, ask whoever installed the site to deploy the “receive” function.',
  },
  sender_stopped: {
    pt: 'O servidor ainda não envia avisos. Peça a quem instalou o site que ligue o envio.',
    en: 'The server does not send alerts yet. Ask whoever installed the site to turn its sender on.',
  },
  function_failed: {
    pt: 'O servidor falhou ao atender o pedido. Tente de novo.',
    en: 'The server failed to handle the request. Try again.',
  },
  invalid_email: BAD_EMAIL,
  email_address_invalid: BAD_EMAIL,
  over_email_send_rate_limit: {
    pt: 'O limite de emails foi atingido. Tente de novo em um minuto e, se continuar, em uma hora.',
    en: 'The limit on e-mails has been reached. Try again in a minute and, if it goes on, in an hour.',
  },
  // A hosted project with no SMTP of its own writes only to its owners.
  email_address_not_authorized: {
    pt: 'O servidor ainda não envia emails para este endereço. Peça a quem instalou o site que configure o envio (SMTP).',
    en: 'The server does not send e-mail to this address yet. Ask whoever installed the site to set up SMTP.',
  },
  over_request_rate_limit: {
    pt: 'Muitas tentativas seguidas. Aguarde um minuto e tente de novo.',
    en: 'Too many attempts in a row. Wait a minute and try again.',
  },
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof AccountError ? error.code : undefined;
}

/** A known refusal in the reader's language, and any other in the server's own words. */
export function reasonOf(error: unknown, language: Language): string | undefined {
  if (!(error instanceof AccountError)) return undefined;
  const reason = REASONS[error.code] ?? (error.status >= 500 ? SERVER_FAILED : undefined);
  return reason?.[language] ?? (error.message || undefined);
}
