import type { Language, Localized } from '@/domain/language';
import { AccountError } from '@/remote/auth';

const WAIT: Localized = {
  pt: 'Muitas tentativas seguidas. Aguarde um minuto e tente de novo.',
  en: 'Too many attempts in a row. Wait a minute and try again.',
};
const BAD_EMAIL: Localized = { pt: 'Email inválido', en: 'Invalid e-mail address' };
const TAKEN: Localized = {
  pt: 'Já existe uma conta com este email.',
  en: 'An account with this e-mail address already exists.',
};

const REASONS: Record<string, Localized> = {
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
  user_already_exists: TAKEN,
  email_exists: TAKEN,
  invalid_email: BAD_EMAIL,
  email_address_invalid: BAD_EMAIL,
  over_email_send_rate_limit: WAIT,
  over_request_rate_limit: WAIT,
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof AccountError ? error.code : undefined;
}

/** A known refusal in the reader's language, and any other in the server's own words. */
export function reasonOf(error: unknown, language: Language): string | undefined {
  if (!(error instanceof AccountError)) return undefined;
  return REASONS[error.code]?.[language] ?? (error.message || undefined);
}
