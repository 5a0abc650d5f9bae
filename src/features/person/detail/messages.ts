import type { Messages } from '@/domain/language';

export const detailMessages = {
  region: { pt: 'Lead aberto', en: 'Open lead' },
  choose: { pt: 'Escolha um lead', en: 'Choose a lead' },
  chooseWhy: {
    pt: 'Os dados, o andamento e as notas aparecem aqui.',
    en: 'Its details, progress and notes appear here.',
  },
  missing: { pt: 'Este lead não está neste aparelho', en: 'This lead is not on this device' },
  missingWhy: {
    pt: 'Ele foi excluído, passou para outra pessoa ou ainda não foi baixado.',
    en: 'It was erased, has passed to someone else, or has not been downloaded yet.',
  },
  passedOn: (owner?: string) => ({
    pt: owner ? `Esta pessoa é de ${owner}` : 'Esta pessoa não está com você',
    en: owner ? `This person belongs to ${owner}` : 'This person is not with you',
  }),
  passedOnWhy: {
    pt: 'O que você registrou chegou ao histórico dela.',
    en: 'What you recorded has reached their timeline.',
  },
  previous: { pt: 'Lead anterior', en: 'Previous lead' },
  next: { pt: 'Próximo lead', en: 'Next lead' },
  call: { pt: 'Ligar', en: 'Call' },
  example: { pt: 'Exemplo', en: 'Example' },
  missedConsultant: (typed: string) => ({
    pt: `Consultor de plantão não reconhecido: “${typed}”`,
    en: `Consultant on duty not recognised: “${typed}”`,
  }),
  nameConsultant: { pt: 'Dizer quem era', en: 'Say who it was' },
  since: { pt: 'desde', en: 'since' },
  newsWhy: (when: string) => ({
    pt: `Em ${when}. Veja no histórico.`,
    en: `On ${when}. See the timeline.`,
  }),
  markSeen: { pt: 'Já vi', en: 'Seen' },
  someSpam: { pt: 'Um dos envios é suspeito de spam', en: 'One submission is suspected spam' },
  spam: { pt: 'Suspeita de spam', en: 'Suspected spam' },
  inTrash: { pt: 'Na lixeira', en: 'In the trash' },
  erasedOn: (day: string) => ({
    pt: `Será excluído definitivamente em ${day}.`,
    en: `It will be erased for good on ${day}.`,
  }),
  erasedLater: {
    pt: 'Será excluído definitivamente 30 dias depois da próxima sincronização.',
    en: 'It will be erased for good 30 days after the next sync.',
  },
  progress: { pt: 'Andamento', en: 'Progress' },
  unrated: { pt: 'Sem avaliação', en: 'Not rated' },
  beforeArrival: (day: string) => ({
    pt: `Essa data é anterior à chegada do lead, em ${day}.`,
    en: `That date is before the lead arrived, on ${day}.`,
  }),
  inFuture: { pt: 'Essa data ainda não chegou.', en: 'That date is still to come.' },
  useDate: { pt: 'Usar essa data', en: 'Use that date' },
  earliest: (day: string) => ({
    pt: `Assinatura a partir de ${day}`,
    en: `Earliest signing: ${day}`,
  }),
  tooEarly: (day: string) => ({
    pt: `O contrato tem data anterior a ${day}, quando se completam os 10 dias da entrega da COF (Lei 13.966/2019).`,
    en: `The contract is dated before ${day}, which is 10 days after the COF's delivery (Lei 13.966/2019).`,
  }),
  noCof: {
    pt: 'Falta a data de entrega da COF, exigida 10 dias antes do contrato (Lei 13.966/2019).',
    en: "The COF's delivery date is missing. It is due 10 days before the contract (Lei 13.966/2019).",
  },
  outcome: {
    phone: { pt: 'Como foi a ligação?', en: 'How did the call go?' },
    whatsapp: { pt: 'Como foi no WhatsApp?', en: 'How did it go on WhatsApp?' },
  },
  skipCall: { pt: 'Não registrar', en: 'Do not log it' },
  tomorrow: { pt: 'Amanhã', en: 'Tomorrow' },
  inThreeDays: { pt: 'Em 3 dias', en: 'In 3 days' },
  otherDay: { pt: 'Outro dia', en: 'Another day' },
  day: { pt: 'Dia', en: 'Day' },
  pastDay: { pt: 'Escolha hoje ou um dia futuro.', en: 'Choose today or a later day.' },
  logCall: { pt: 'Registrar', en: 'Log it' },
  giveUp: { pt: 'Dar como perdido', en: 'Mark as lost' },
  logged: { pt: 'Contato registrado', en: 'Call logged' },
  undo: { pt: 'Desfazer', en: 'Undo' },
  undone: { pt: 'Registro desfeito', en: 'The call is no longer logged' },
  slot: { pt: 'Dia e horário da reunião', en: 'Day and time of the meeting' },
  slotHint: { pt: 'Se mudar, avise a pessoa.', en: 'If you change it, tell the person.' },
  full: { pt: 'lotado', en: 'full' },
  rebook: {
    removed: {
      pt: 'O horário pedido não existe mais. Proponha outro à pessoa.',
      en: 'The slot that they asked for no longer exists. Propose another.',
    },
    passed: {
      pt: 'O horário pedido já passou. Proponha outra data à pessoa.',
      en: 'The slot that they asked for has passed. Propose another date.',
    },
  },
  repeated: {
    pt: 'Esta pessoa pediu mais de um horário na mesma feira',
    en: 'This person asked for more than one slot at the same fair',
  },
  repeatedWhy: {
    pt: 'Só um ocupa vaga. Se ela preferir outro, mude-o para Solicitado, em Andamento.',
    en: 'Only one holds a place. If they prefer another, set it to Requested, under Progress.',
  },
  repeatedOne: { pt: 'Pedido repetido', en: 'Repeated request' },
  waitlisted: {
    pt: 'Na lista de espera: o horário pedido estava lotado',
    en: 'Waitlisted: the slot that they asked for was full',
  },
  waitlistedWhy: {
    pt: 'Em Andamento, mude o horário ou confirme a reunião mesmo assim.',
    en: 'Under Progress, change the slot or confirm the meeting anyway.',
  },
  unsent: { pt: 'Aguardando envio', en: 'Waiting to be sent' },
  source: { pt: 'Origem', en: 'Source' },
  origin: { pt: 'De onde veio', en: 'Where it came from' },
  filledIn: { pt: 'Preenchido em', en: 'Filled in' },
  received: { pt: 'Recebido em', en: 'Received' },
  privacy: { pt: 'Dados pessoais (LGPD)', en: 'Personal data (LGPD)' },
  notRecorded: { pt: 'Não registrado', en: 'Not recorded' },
  copy: { pt: 'Baixar cópia dos dados', en: 'Download a copy of the data' },
  copyFile: { pt: 'dados-pessoais', en: 'personal-data' },
} satisfies Messages;
