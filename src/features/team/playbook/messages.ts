import { en, type Messages, pt } from '@/domain/language';

export const messages = {
  title: { pt: 'Cadência e mensagens', en: 'Cadence and messages' },
  description: {
    pt: 'O painel propõe a data e o texto do WhatsApp. Quem envia é sempre o vendedor.',
    en: 'The panel proposes the day and the WhatsApp text. A seller always does the sending.',
  },
  cadence: { pt: 'Cadência', en: 'Cadence' },
  cadenceSummary: (attempts: number, days: number) => ({
    pt: `${attempts} tentativas em ${pt(days, '# dia útil', '# dias úteis')}`,
    en: `${attempts} attempts in ${en(days, '# business day', '# business days')}`,
  }),
  noCadence: { pt: 'Desligada', en: 'Off' },
  noEnding: {
    pt: 'Sem cadência, o painel propõe sempre o próximo dia útil, e nunca a perda.',
    en: 'With no cadence, the panel always proposes the next business day, and never the loss.',
  },
  stageMessage: {
    pt: 'Em branco, vale a mensagem da etapa',
    en: "If it is empty, the stage's message is used",
  },
  attempt: (nth: number) => ({ pt: `${nth}ª tentativa`, en: `Attempt ${nth}` }),
  wait: (nth: number) => ({
    pt: `Dias úteis até a ${nth}ª tentativa`,
    en: `Business days until attempt ${nth}`,
  }),
  later: (days: number) => ({
    pt: days === 1 ? 'dia útil depois' : 'dias úteis depois',
    en: days === 1 ? 'business day later' : 'business days later',
  }),
  stepMessage: (nth: number) => ({
    pt: `Mensagem da ${nth}ª tentativa`,
    en: `Message of attempt ${nth}`,
  }),
  removeStep: (nth: number) => ({ pt: `Remover a ${nth}ª tentativa`, en: `Remove attempt ${nth}` }),
  addStep: { pt: 'Adicionar tentativa', en: 'Add an attempt' },
  full: (most: number) => ({
    pt: `O limite é de ${most} tentativas depois da primeira.`,
    en: `The limit is ${most} attempts after the first.`,
  }),
  ending: {
    pt: 'Se a última também ficar sem resposta, o painel propõe "Perdido: sem resposta".',
    en: 'If the last one is unanswered too, the panel proposes "Lost: no answer".',
  },
  byStage: { pt: 'Mensagens por etapa', en: 'Messages by stage' },
  byStageSummary: {
    pt: 'Da primeira conversa ao convite para a reunião',
    en: 'From the first chat to the invitation to a meeting',
  },
  names: {
    new: { pt: 'Primeira mensagem', en: 'First message' },
    contacted: { pt: 'Em Contatado', en: 'At Contacted' },
    meeting: { pt: 'Em Reunião', en: 'At Meeting' },
    cof: { pt: 'Em COF entregue', en: 'At COF delivered' },
    invitation: { pt: 'Convite para a reunião', en: 'Invitation to a meeting' },
  },
  blanks: {
    pt: '{nome}, {vendedor}, {marca} e {modelo} são preenchidos em cada conversa.',
    en: "{nome}, {vendedor}, {marca} and {modelo} become the lead's name, the seller, the brand and the model.",
  },
  emptyIsDefault: {
    pt: 'Uma mensagem em branco volta ao texto padrão.',
    en: 'An empty message goes back to the default text.',
  },
  invitationBlanks: {
    pt: '{quando} é o dia e o horário, e {onde} o local ou link.',
    en: '{quando} is the day and time, and {onde} the place or link.',
  },
  unsaved: { pt: 'Não salvo', en: 'Unsaved' },
  save: { pt: 'Salvar alterações', en: 'Save changes' },
  discard: { pt: 'Descartar', en: 'Discard' },
  contested: {
    title: { pt: 'Substituir o que um colega salvou?', en: 'Replace what a colleague saved?' },
    confirmLabel: { pt: 'Substituir', en: 'Replace' },
    cancelLabel: { pt: 'Continuar editando', en: 'Keep editing' },
  },
  contestedParts: (names: string) => ({
    pt: `Enquanto você editava, alguém também alterou: ${names}. Para ver essa versão, descarte a sua.`,
    en: `While you were editing, someone also changed: ${names}. To see that version, discard yours.`,
  }),
} satisfies Messages;
