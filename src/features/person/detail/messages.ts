import type { Messages } from '@/domain/language';

export const detailMessages = {
  region: { pt: 'Lead aberto', en: 'Open lead' },
  missing: { pt: 'Este lead não está neste aparelho', en: 'This lead is not on this device' },
  missingWhy: {
    pt: 'Ele foi excluído, passou para outra pessoa ou ainda não foi baixado.',
    en: 'It was erased, has passed to someone else, or has not been downloaded yet.',
  },
  passedOn: (owner?: string) => ({
    pt: owner ? `Este lead é de ${owner}` : 'Este lead não está com você',
    en: owner ? `This lead belongs to ${owner}` : 'This lead is not with you',
  }),
  passedOnWhy: {
    pt: 'O que você registrou chegou ao histórico dele.',
    en: 'What you recorded has reached their timeline.',
  },
  previous: { pt: 'Lead anterior', en: 'Previous lead' },
  next: { pt: 'Próximo lead', en: 'Next lead' },
  logCall: { pt: 'Registrar ligação', en: 'Log a call' },
  example: { pt: 'Exemplo', en: 'Example' },
  missedConsultant: (typed: string) => ({
    pt: `Consultor de plantão não reconhecido: “${typed}”`,
    en: `Consultant on duty not recognised: “${typed}”`,
  }),
  nameConsultant: { pt: 'Dizer quem era', en: 'Say who it was' },
  since: (day: string) => ({ pt: `desde ${day}`, en: `since ${day}` }),
  newsWhy: (when: string) => ({
    pt: `Em ${when}. Veja no histórico.`,
    en: `On ${when}. See the timeline.`,
  }),
  markSeen: { pt: 'Já vi', en: 'Seen' },
  someSpam: { pt: 'Um dos envios é suspeito de spam', en: 'One submission is suspected spam' },
  spam: { pt: 'Suspeita de spam', en: 'Suspected spam' },
  conflict: {
    pt: 'Uma alteração sua ainda não vale',
    en: 'A change of yours is not in effect yet',
  },
  conflictCause: { pt: 'Outra alteração chegou antes', en: 'Another change got there first' },
  conflictWhy: (cause: string) => ({
    pt: `${cause}. Escolha o que fica no aviso de conflito, no topo do painel.`,
    en: `${cause}. Choose what stays in the conflict notice, at the panel's top.`,
  }),
  inTrash: { pt: 'Na lixeira', en: 'In the trash' },
  erasedOn: (day: string) => ({
    pt: `Será excluído definitivamente em ${day}.`,
    en: `It will be erased for good on ${day}.`,
  }),
  erasedLater: {
    pt: 'Será excluído definitivamente 30 dias depois da próxima sincronização.',
    en: 'It will be erased for good 30 days after the next sync.',
  },
  deal: { pt: 'Negócio', en: 'Deal' },
  latestNote: { pt: 'Última nota', en: 'Latest note' },
  beforeArrival: (day: string) => ({
    pt: `Essa data é anterior à chegada do lead, em ${day}.`,
    en: `That date is before the lead arrived, on ${day}.`,
  }),
  inFuture: { pt: 'Essa data ainda não chegou.', en: 'That date is still to come.' },
  useDate: { pt: 'Usar essa data', en: 'Use that date' },
  repeated: {
    pt: 'Este lead pediu mais de um horário na mesma feira',
    en: 'This lead asked for more than one slot at the same fair',
  },
  repeatedWhy: {
    pt: 'Só um ocupa vaga. Se ele preferir outro, mude esse para Solicitado.',
    en: 'Only one holds a place. If they prefer another, set it to Requested.',
  },
  waitlisted: {
    pt: 'Na lista de espera: o horário pedido estava lotado',
    en: 'Waitlisted: the slot that they asked for was full',
  },
  waitlistedWhy: {
    pt: 'Remarque, ou confirme a reunião mesmo assim.',
    en: 'Reschedule, or confirm the meeting anyway.',
  },
  unsent: { pt: 'Aguardando envio', en: 'Waiting to be sent' },
  source: { pt: 'Origem', en: 'Source' },
  origin: { pt: 'De onde veio', en: 'Where it came from' },
  filledIn: { pt: 'Preenchido em', en: 'Filled in' },
  received: { pt: 'Recebido em', en: 'Received' },
  privacy: { pt: 'Dados pessoais (LGPD)', en: 'Personal data (LGPD)' },
  notRecorded: { pt: 'Não registrado', en: 'Not recorded' },
  copy: { pt: 'Ver cópia dos dados', en: 'See a copy of the data' },
  noCopy: { pt: 'Não foi possível ler os comprovantes', en: 'The receipts could not be read' },
} satisfies Messages;
