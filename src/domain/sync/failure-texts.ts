import type { Language, Message } from '../language';
import type { Failure } from './failure';

const FAILURES: Record<Exclude<Failure['kind'], 'status'>, Message> = {
  network: { pt: 'Sem conexão com o servidor.', en: 'No connection to the server.' },
  timeout: { pt: 'O servidor não respondeu a tempo.', en: 'The server did not answer in time.' },
  reply: {
    pt: 'A resposta não veio do servidor. Este Wi-Fi pode estar pedindo login.',
    en: 'The answer did not come from the server. This Wi-Fi may be asking for a sign-in.',
  },
  schema: {
    pt: 'Tabela não encontrada: algumas tabelas do banco de dados podem não estar configuradas corretamente. Fale com o suporte.',
    en: 'Table not found: Some database tables may not be set up correctly. Please contact support.',
  },
  signedOut: {
    pt: 'O servidor ainda não renovou a sua sessão.',
    en: 'The server has not renewed your session yet.',
  },
  notAdmin: {
    pt: 'Esta conta não faz parte da equipe.',
    en: 'This account is not on the team.',
  },
  storage: {
    pt: 'O armazenamento deste aparelho falhou. Recarregue a página.',
    en: "This device's storage failed. Reload the page.",
  },
  full: {
    pt: 'Este aparelho está sem espaço. Libere espaço e tente de novo.',
    en: 'This device is out of space. Free some and try again.',
  },
  bug: {
    pt: 'O aplicativo encontrou um erro. Recarregue a página e, se ele continuar, fale com o suporte.',
    en: 'The app ran into an error. Reload the page, and contact support if it goes on.',
  },
};

export function describeFailure(failure: Failure, language: Language): string {
  if (failure.kind !== 'status') return FAILURES[failure.kind][language];
  return {
    pt: `O servidor respondeu com o erro ${failure.status}.`,
    en: `The server answered with error ${failure.status}.`,
  }[language];
}

const REJECTIONS = new Map<string, Message>([
  ['too_large', { pt: 'Passa do tamanho que o servidor aceita', en: 'Too large for the server' }],
  [
    'forbidden',
    { pt: 'Só um administrador pode fazer isso', en: 'Only an administrator may do this' },
  ],
  [
    'unknown_owner',
    { pt: 'Essa pessoa não atende mais leads', en: 'That person no longer works on leads' },
  ],
  [
    'unknown_submission',
    { pt: 'O servidor não tem este lead', en: 'The server does not have this lead' },
  ],
]);
const REFUSED: Message = { pt: 'Recusado pelo servidor', en: 'Refused by the server' };

/** The server's reason, `code: detail`, follows the summary: support needs its exact words. */
export function describeRejection(reason: string, language: Language): string {
  const [code = ''] = reason.split(':');
  return `${(REJECTIONS.get(code) ?? REFUSED)[language]} (${reason}).`;
}
