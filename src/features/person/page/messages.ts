import type { Language, Message, Messages } from '@/domain/language';
import { codeOf, reasonOf } from '@/online/account-errors';

export const pageMessages = {
  title: { pt: 'Página do candidato', en: "Candidate's page" },
  send: { pt: 'Enviar link', en: 'Send link' },
  checking: { pt: 'Consultando o link…', en: 'Checking the link…' },
  offline: {
    pt: 'Sem internet. Enviar ou revogar o link precisa de conexão.',
    en: 'No internet. Sending or revoking the link needs a connection.',
  },
  noLink: {
    pt: 'Nenhum link ativo. Na página, o lead vê a etapa, confirma a reunião e recebe a COF.',
    en: 'No link is active. On the page, the lead sees the step, confirms the meeting and gets the COF.',
  },
  activeUntil: (day: string) => ({ pt: `Link ativo até ${day}.`, en: `Link active until ${day}.` }),
  revoke: { pt: 'Revogar', en: 'Revoke' },
  revokeTitle: { pt: 'Revogar o link?', en: 'Revoke the link?' },
  revokeWhy: {
    pt: 'Ele deixa de abrir para quem quer que o tenha, inclusive nos e-mails da COF. Você pode enviar um novo depois.',
    en: "It stops opening for whoever has it, in the COF's e-mails too. You can send a new one afterwards.",
  },
  revoked: { pt: 'Link revogado', en: 'Link revoked' },

  dialogTitle: { pt: 'Enviar o link da página', en: "Send the page's link" },
  dialogWhy: {
    pt: 'Quem tem o link vê a página e os dados deste lead. Ela não mostra anotações, valores nem avaliações.',
    en: "Whoever has the link sees this lead's page and data. It shows no notes, amounts or ratings.",
  },
  notReady: { pt: 'O link não está pronto', en: 'The link is not ready' },
  unsynced: {
    pt: 'O telefone ou o e-mail deste lead foi alterado e ainda não sincronizou. Aguarde, para que o link não vá ao contato errado.',
    en: "This lead's phone or e-mail was changed and has yet to sync. Wait, so that the link does not go to the wrong place.",
  },
  doubt: (contact: string, others: string) => ({
    pt: `${contact} não veio em todos os envios deste lead.${others && ` Também foi informado: ${others}.`} Qualquer pessoa pode preencher o formulário em nome de outra.`,
    en: `${contact} was not in all of this lead's submissions.${others && ` Also given: ${others}.`} Anyone can fill in the form in someone else's name.`,
  }),
  checked: {
    phone: {
      pt: 'Conferi que este telefone é do lead',
      en: "I checked that this phone is the lead's",
    },
    email: {
      pt: 'Conferi que este e-mail é do lead',
      en: "I checked that this e-mail is the lead's",
    },
  },
  liveDoubt: (contacts: string) => ({
    pt: `Nem todos os envios deste lead trazem ${contacts}. Se o link foi para outra pessoa, revogue-o.`,
    en: `Not all of this lead's submissions give ${contacts}. If the link went to someone else, revoke it.`,
  }),
  endsLink: {
    pt: 'Com outro telefone ou e-mail, o link da página que já foi enviado deixa de abrir.',
    en: "With another phone or e-mail, the page's link that was sent stops opening.",
  },
  endsCof: {
    pt: 'A COF, que o lead ainda não confirmou, terá de ser enviada de novo.',
    en: 'The COF, which the lead has yet to confirm, will have to be sent again.',
  },
  optedOut: {
    pt: 'Este lead não quer mais contato. Copie o link só se ele mesmo pedir, por exemplo para ver seus dados.',
    en: 'This lead wants no more contact. Copy the link only if they ask for it, to see their data, say.',
  },
  byWhatsapp: { pt: 'Enviar pelo WhatsApp', en: 'Send by WhatsApp' },
  byEmail: { pt: 'Enviar por e-mail', en: 'Send by e-mail' },
  link: { pt: 'Link', en: 'Link' },
  copy: { pt: 'Copiar', en: 'Copy' },
  copied: { pt: 'Link copiado', en: 'Link copied' },
  queued: (address: string) => ({
    pt: `E-mail na fila para ${address}`,
    en: `E-mail queued for ${address}`,
  }),
  printed: {
    pt: 'Sem servidor de e-mail: a mensagem só aparece no terminal do servidor.',
    en: "There is no mail server: the message only shows in the server's terminal.",
  },
  notSent: { pt: 'O e-mail não foi enviado', en: 'The e-mail was not sent' },
  notRecorded: {
    pt: 'Não ficou registrado no histórico',
    en: 'It was not recorded in the timeline',
  },

  shownNumber: (name: string, number: string) => ({
    pt: `A página mostra o WhatsApp de ${name}: ${number}.`,
    en: `The page shows ${name}'s WhatsApp: ${number}.`,
  }),
  noNumber: (name: string) => ({
    pt: `Sem o WhatsApp de ${name}, a página mostra o contato da empresa, se houver.`,
    en: `Without ${name}'s WhatsApp, the page shows the company's contact, if there is one.`,
  }),
  addNumber: { pt: 'Informar', en: 'Add' },
  changeNumber: { pt: 'Alterar', en: 'Change' },
  numberTitle: (name: string) => ({ pt: `WhatsApp de ${name}`, en: `${name}'s WhatsApp` }),
  numberLabel: { pt: 'Número com DDD', en: 'Number with area code' },
  numberWhy: {
    pt: 'Aparece na página de todos os seus leads. Vazio, vale o contato da empresa.',
    en: "It shows on the page of each of their leads. Left empty, the company's contact is used.",
  },
  badNumber: {
    pt: 'Informe o número com DDD. De outro país, comece com +.',
    en: 'Give the number with its area code. For another country, start with +.',
  },
} satisfies Messages;

const REFUSALS: Record<string, Message> = {
  unknown_person: {
    pt: 'Este lead ainda não chegou ao servidor, ou não é mais seu. Aguarde a sincronização.',
    en: 'This lead has yet to reach the server, or is no longer yours. Wait for the sync.',
  },
  no_page: {
    pt: 'Um lead na lixeira ou marcado como spam não tem página.',
    en: 'A lead in the trash or marked as spam has no page.',
  },
  link_ended: {
    pt: 'Este link acabou de ser revogado, ou os contatos mudaram. Ele não abre mais: envie o novo.',
    en: 'This link has just been revoked, or the contacts have changed. It no longer opens: send the new one.',
  },
  no_mail: { pt: 'O envio de e-mails foi desligado.', en: 'E-mail has been turned off.' },
  no_email: { pt: 'O cadastro não tem um e-mail válido.', en: 'The record has no valid e-mail.' },
  opted_out: {
    pt: 'Este endereço pediu para não receber mais e-mails.',
    en: 'This address has asked for no more e-mail.',
  },
};

export function linkFailure(error: unknown, language: Language): string | undefined {
  return REFUSALS[codeOf(error) ?? '']?.[language] ?? reasonOf(error, language);
}
