import { en, type Messages, pt } from '@/domain/language';

export const HEALTH_TONES = {
  working: 'success',
  failing: 'warning',
  stalled: 'danger',
  disabled: 'danger',
} as const;

export const messages = {
  title: { pt: 'Integrações', en: 'Integrations' },
  description: {
    pt: 'De onde os leads chegam e para onde vão.',
    en: 'Where leads come from, and where they go.',
  },
  add: { pt: 'Adicionar destino', en: 'Add destination' },
  notLoaded: { pt: 'Os destinos não carregaram', en: 'The destinations did not load' },
  server: { pt: 'Destinos', en: 'Destinations' },
  serverWhy: {
    pt: 'O servidor leva cada lead ao seu CRM, com a campanha, e conta à Meta a etapa dos leads dela. Uma falha é repetida por três dias.',
    en: "The server takes each lead to your CRM, with its campaign, and tells Meta its own leads' stages. A failure is retried for three days.",
  },
  none: { pt: 'Nenhum destino ainda', en: 'No destination yet' },
  noneWhy: {
    pt: 'Um destino é o webhook do seu CRM ou de uma automação, como o n8n, ou um conjunto de dados da Meta.',
    en: "A destination is the webhook of your CRM or of an automation such as n8n, or a dataset of Meta's.",
  },
  health: {
    working: { pt: 'Ativo', en: 'On' },
    failing: { pt: 'Com falhas', en: 'Failing' },
    stalled: { pt: 'Parado', en: 'Stalled' },
    disabled: { pt: 'Desativado', en: 'Turned off' },
  },
  trouble: {
    failing: {
      pt: 'Há envios sem entrega confirmada.',
      en: 'Some posts have no confirmed delivery.',
    },
    stalled: {
      pt: 'Há envios na fila, e o servidor não está enviando. Avise quem instalou o site. Nada se perde.',
      en: 'Posts are queued, and the server is not sending. Tell whoever installed the site. Nothing is lost.',
    },
    disabled: {
      pt: 'O destino voltou de um backup, ou respondeu 410 ("não envie mais"). Os envios esperam: reative-o só se ele ainda for seu.',
      en: 'The destination came back with a backup, or answered 410 ("send no more"). Posts wait: turn it on only if it is still yours.',
    },
  },
  see: { pt: 'Ver em Integrações', en: 'See Integrations' },
  lastDelivery: (ago: string) => ({ pt: `Última entrega ${ago}`, en: `Last delivery ${ago}` }),
  noDelivery: { pt: 'Nenhuma entrega ainda', en: 'No delivery yet' },
  waiting: (count: number) => ({
    pt: pt(count, '# na fila', '# na fila'),
    en: en(count, '# queued', '# queued'),
  }),
  failed: (count: number) => ({
    pt: pt(count, '# com falha', '# com falha'),
    en: en(count, '# failed', '# failed'),
  }),
  test: { pt: 'Enviar teste', en: 'Send a test' },
  testQueued: {
    pt: 'Teste na fila. O resultado aparece no registro.',
    en: 'Test queued. Its outcome shows in the log.',
  },
  stagesTo: (dataset: string) => ({
    pt: `Etapas dos leads da Meta, para o conjunto de dados ${dataset}`,
    en: `The stages of Meta's leads, for dataset ${dataset}`,
  }),
  metaTest: {
    pt: 'O teste confere o token e o conjunto de dados, e não registra nenhum evento na Meta.',
    en: 'The test checks the token and the dataset, and records no event at Meta.',
  },
  edit: { pt: 'Editar', en: 'Edit' },
  remove: { pt: 'Remover', en: 'Remove' },
  removeTitle: (name: string) => ({ pt: `Remover ${name}?`, en: `Remove ${name}?` }),
  removeWhy: {
    pt: 'O registro e o que ainda não foi entregue são apagados. Os leads continuam no painel.',
    en: 'Its log and whatever is not yet delivered are deleted. The leads stay in the panel.',
  },
  removed: { pt: 'Destino removido', en: 'Destination removed' },
  resendFailed: { pt: 'Reenviar o que falhou', en: 'Resend what failed' },
  turnOn: { pt: 'Reativar e reenviar', en: 'Turn on and resend' },
  resent: { pt: 'Na fila de novo', en: 'Queued again' },
  answered: { pt: 'Resposta guardada', en: 'Answer saved' },
  secret: { pt: 'Segredo da assinatura', en: 'Signing secret' },
  secretHint: {
    pt: 'Com ele, o destino confere que o envio veio deste site.',
    en: 'The destination uses it to check that a post came from this site.',
  },
  rotate: { pt: 'Trocar o segredo', en: 'Rotate the secret' },
  rotateWhy: {
    pt: 'O atual continua valendo por 24 horas. Informe o novo ao destino antes disso.',
    en: 'The current one works for 24 more hours. Give the destination the new one by then.',
  },
  rotated: { pt: 'Segredo trocado', en: 'Secret rotated' },
} satisfies Messages;
