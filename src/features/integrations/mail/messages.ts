import { en, type Messages, pt } from '@/domain/language';

export const messages = {
  title: { pt: 'E-mail', en: 'E-mail' },
  about: {
    pt: 'A página do candidato, a COF e os convites saem pelo seu provedor de e-mail, com a sua marca.',
    en: "The candidate's page, the COF and invitations go out through your mail provider, in your brand.",
  },
  setUp: { pt: 'Configurar o e-mail', en: 'Set up e-mail' },
  notLoaded: { pt: 'O e-mail não carregou', en: 'E-mail did not load' },
  none: { pt: 'Nenhum e-mail é enviado ainda', en: 'No e-mail is sent yet' },
  noneWhy: {
    pt: 'Tenha à mão os dados de SMTP do seu provedor. Sem e-mail, o candidato não confirma a COF pela página.',
    en: "Have your provider's SMTP details at hand. Without e-mail, a candidate cannot confirm the COF on their page.",
  },
  server: { pt: 'Servidor de e-mail', en: 'Mail server' },
  printing: {
    pt: 'Nada é enviado: cada e-mail é impresso no terminal',
    en: 'Nothing is sent: each e-mail is printed in the terminal',
  },
  unset: { pt: 'Falta configurar', en: 'Not set up' },
  texts: { pt: 'Textos dos e-mails', en: 'E-mail texts' },
  changed: (count: number) => ({
    pt: count ? pt(count, '# personalizado', '# personalizados') : 'Todos no padrão',
    en: count ? en(count, '# customised', '# customised') : 'All as they came',
  }),
  confirms: { pt: 'Confirmar por e-mail cada lead novo', en: 'Confirm each new lead by e-mail' },
  confirmsHint: {
    pt: 'No máximo um por dia para cada endereço, e 100 por hora. Importações e suspeitas de spam não recebem.',
    en: 'At most one a day for an address, and 100 an hour. Imports and suspected spam get none.',
  },
  trouble: {
    failing: {
      pt: 'Há e-mails que não saíram. O motivo está no registro.',
      en: 'Some e-mails have not gone. The log says why.',
    },
    stalled: {
      pt: 'Há e-mails na fila, e o servidor não está enviando. Avise quem instalou o site.',
      en: 'E-mails are queued, and the server is not sending. Tell whoever installed the site.',
    },
    disabled: {
      pt: 'Este servidor voltou de um backup, e nenhum e-mail sai. Reative-o só se ele ainda for seu.',
      en: 'This server came back with a backup, and no e-mail goes. Turn it on only if it is still yours.',
    },
  },
  testTo: { pt: 'Enviar um teste para', en: 'Send a test to' },
  removeTitle: { pt: 'Remover o servidor de e-mail?', en: 'Remove the mail server?' },
  removeWhy: {
    pt: 'A senha é apagada, e o que está na fila não é enviado. Os textos e o registro ficam.',
    en: 'Its password is deleted, and what is queued is not sent. The texts and the log stay.',
  },
  removed: { pt: 'Servidor removido', en: 'Server removed' },
  sendAnew: {
    pt: 'O link ou o código não fica guardado: é preciso enviar um novo.',
    en: 'Its link or code is not kept, so a new one has to be sent.',
  },
} satisfies Messages;
