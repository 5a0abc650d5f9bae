import type { InLanguage, Messages } from '@/domain/language';
import type { Failure } from '@/domain/sync/failure';

export const messages = {
  fold: { pt: 'Webhook enviado pelos aparelhos', en: 'Webhook sent by the devices' },
  test: { pt: 'Testar webhook', en: 'Test webhook' },
  sending: { pt: 'Testando...', en: 'Testing...' },
  about: {
    pt: 'Envia um lead de exemplo, “Visitante Teste”, ao endereço acima.',
    en: 'Sends a sample lead, “Visitante Teste”, to the address above.',
  },
  passed: {
    pt: 'O webhook aceitou o lead de teste.',
    en: 'The webhook accepted the test lead.',
  },
  failed: { pt: 'O teste do webhook falhou', en: 'The webhook test failed' },
  offline: {
    pt: 'Este aparelho está sem internet. Conecte-se e teste de novo.',
    en: 'This device is offline. Connect and test again.',
  },
  insecure: {
    pt: 'Um site https:// não pode enviar para http://. Use o endereço https:// do webhook.',
    en: "An https:// site cannot send to http://. Use the webhook's https:// address.",
  },
  network: (origin: string) => ({
    pt: `O navegador não obteve resposta. Ou o endereço está errado ou fora do ar, ou o serviço bloqueia envios de outros sites (CORS). Confira o endereço e peça a quem cuida do webhook que responda a OPTIONS e POST com “Access-Control-Allow-Origin: ${origin}” e “Access-Control-Allow-Headers: Content-Type”.`,
    en: `The browser got no answer. Either the address is wrong or down, or the service blocks requests from other sites (CORS). Check the address, and ask whoever runs the webhook to answer OPTIONS and POST with “Access-Control-Allow-Origin: ${origin}” and “Access-Control-Allow-Headers: Content-Type”.`,
  }),
  timeout: {
    pt: 'O webhook não respondeu em 15 segundos. Configure-o para responder assim que receber.',
    en: 'The webhook did not answer in 15 seconds. Set it to answer as soon as it receives.',
  },
  reply: {
    pt: 'A resposta foi uma página de login, do Wi-Fi ou do serviço, e não a de um webhook.',
    en: "The answer was a sign-in page, the Wi-Fi's or the service's, and not a webhook's.",
  },
  redirect: {
    pt: 'O webhook respondeu com um redirecionamento, e assim o aparelho não sabe se o lead chegou. Use o endereço final, ou cadastre este em Integrações, onde o servidor sabe lidar com isso.',
    en: 'The webhook answered with a redirect, so a device cannot tell whether the lead arrived. Use the final address, or add this one under Integrations, where the server can deal with that.',
  },
  status: (status: number) => ({
    pt: `O webhook respondeu com o erro ${status}.`,
    en: `The webhook answered with error ${status}.`,
  }),
  denied: {
    pt: 'Ele pede senha ou chave, e o aparelho do visitante não envia nenhuma.',
    en: "It asks for a password or key, and a visitor's device sends none.",
  },
  missing: {
    pt: 'Confira o endereço, se o fluxo está ativo e se ele aceita POST.',
    en: 'Check the address, that the workflow is active and that it takes POST.',
  },
  broken: {
    pt: 'Veja o motivo no registro de execuções do serviço.',
    en: "The service's execution log has the reason.",
  },
} satisfies Messages;

/** A browser reports every blocked request alike, so the causes that can be told apart come first. */
export function explain(t: InLanguage<typeof messages>, failure: Failure, url: string): string {
  if (failure.kind === 'timeout' || failure.kind === 'reply') return t[failure.kind];
  if (failure.kind === 'status') {
    const { status } = failure;
    // A browser gives a redirect the status 0.
    if (status < 400) return t.redirect;
    const advice = { 401: t.denied, 403: t.denied, 404: t.missing, 405: t.missing, 410: t.missing };
    return `${t.status(status)} ${advice[status as keyof typeof advice] ?? t.broken}`;
  }
  if (!navigator.onLine) return t.offline;
  return location.protocol === 'https:' && /^http:/i.test(url)
    ? t.insecure
    : t.network(location.origin);
}
