import { en, type Messages, pt } from '@/domain/language';

export const messages = {
  rename: { pt: 'Renomear', en: 'Rename' },
  tested: {
    pt: 'O endereço respondeu. O teste fica no registro e não vira lead.',
    en: 'The address answered. The test stays in the log, and makes no lead.',
  },
  disabled: {
    pt: 'Esta fonte voltou de um backup e não recebe nada. Reative-a só se ela ainda for sua.',
    en: 'This source came back with a backup, and takes nothing. Turn it on only if it is still yours.',
  },
  turnOn: { pt: 'Reativar', en: 'Turn on' },
  turnedOn: { pt: 'Fonte reativada', en: 'Source turned on' },
  refused: (first = '', last = first) => ({
    pt: `${first === last ? `Em ${last}` : `De ${first} a ${last}`}, houve envios recusados por segredo errado. Confira o que foi informado a quem envia, e peça os leads desse período.`,
    en: `${first === last ? `On ${last}` : `From ${first} to ${last}`}, posts were refused for a wrong secret. Check what their sender was given, and ask for the leads of that time.`,
  }),
  dismiss: { pt: 'Já resolvi', en: 'It is dealt with' },
  dismissed: { pt: 'Aviso encerrado', en: 'Warning dismissed' },
  seeFailed: { pt: 'Ver as falhas', en: 'See the failures' },
  older: { pt: 'Ver os anteriores', en: 'See earlier ones' },
  newest: { pt: 'Voltar aos mais recentes', en: 'Back to the latest' },
  failed: (count: number) => ({
    pt: `${pt(count, '# envio não virou lead', '# envios não viraram lead')}.`,
    en: `${en(count, '# post', '# posts')} made no lead.`,
  }),
  runAgain: { pt: 'Processar de novo', en: 'Run again' },
  ranAgain: { pt: 'Processado de novo', en: 'Run again' },
  stored: (count: number) => ({
    pt: pt(count, '# envio virou lead.', '# envios viraram lead.'),
    en: en(count, '# post became a lead.', '# posts became leads.'),
  }),
  stillFailing: (count: number) => ({
    pt: pt(count, '# continua com falha.', '# continuam com falha.'),
    en: en(count, '# still fails.', '# still fail.'),
  }),
  mapped: { pt: 'Campos salvos.', en: 'Fields saved.' },
  replaceWhy: {
    webhook: {
      pt: 'O endereço atual para de funcionar agora. Informe o novo a quem envia logo em seguida.',
      en: 'The current address stops working now. Give its sender the new one straight away.',
    },
    google: {
      pt: 'A chave atual para de funcionar agora, e o Google não reenvia um lead recusado. Cole a nova em cada formulário logo em seguida.',
      en: 'The current key stops working now, and Google does not resend a refused lead. Paste the new one into each form straight away.',
    },
    meta: {
      pt: 'A Meta só usa este token ao conferir o endereço. Os leads continuam chegando.',
      en: 'Meta uses this token only when it checks the address. Leads keep coming.',
    },
  },
  removeWhy: {
    pt: 'O endereço para de funcionar e o registro é apagado. Os leads continuam no painel.',
    en: 'Its address stops working, and its log is deleted. The leads stay in the panel.',
  },
  removeLoses: (count: number) => ({
    pt: pt(
      count,
      '# envio que não virou lead se perde.',
      '# envios que não viraram lead se perdem.',
    ),
    en: en(count, '# post that made no lead is lost.', '# posts that made no lead are lost.'),
  }),
  removed: { pt: 'Fonte removida', en: 'Source removed' },
  map: { pt: 'Corrigir os campos', en: 'Correct the fields' },
  discard: { pt: 'Descartar', en: 'Discard' },
  discardTitle: { pt: 'Descartar este envio?', en: 'Discard this post?' },
  discardWhy: {
    pt: 'Ele não virou lead, e o que trouxe é apagado.',
    en: 'It made no lead, and what it brought is deleted.',
  },
  discarded: { pt: 'Envio descartado', en: 'Post discarded' },
  unnamed: { pt: 'Sem nome', en: 'No name' },
  repeats: (count: number) => ({
    pt: pt(count, '# repetição ignorada', '# repetições ignoradas'),
    en: en(count, '# repeat ignored', '# repeats ignored'),
  }),
} satisfies Messages;
