import type { Messages } from '@/domain/language';

export const callMessages = {
  call: { pt: 'Ligar', en: 'Call' },
  title: {
    phone: { pt: 'Como foi a ligação?', en: 'How did the call go?' },
    whatsapp: { pt: 'Como foi no WhatsApp?', en: 'How did it go on WhatsApp?' },
  },
  attempt: (number: number, most: number) => ({
    pt: number <= most ? `Tentativa ${number} de ${most}` : `Tentativa ${number}`,
    en: number <= most ? `Attempt ${number} of ${most}` : `Attempt ${number}`,
  }),
  sameDay: { pt: 'as de hoje contam como uma', en: "today's count as one" },
  outcome: { pt: 'Resultado', en: 'Outcome' },
  dismiss: { pt: 'Não registrar', en: 'Do not log it' },
  cadenceOver: {
    pt: 'A cadência terminou. Para insistir, mude a etapa.',
    en: 'The cadence has ended. To keep trying, change the stage.',
  },
  wrongNumber: {
    pt: 'Corrija o telefone em Dados, logo abaixo, ou mude a etapa para Perdido.',
    en: 'Correct the phone under Details, below, or change the stage to Lost.',
  },
  lostFor: (reason: string) => ({
    pt: `Perdido: ${reason.toLowerCase()}`,
    en: `Lost: ${reason.toLowerCase()}`,
  }),
  log: { pt: 'Registrar', en: 'Log it' },
  logAndWrite: { pt: 'Registrar e abrir WhatsApp', en: 'Log it and open WhatsApp' },
  logged: { pt: 'Tentativa registrada', en: 'Attempt logged' },
  talked: { pt: 'Conversa registrada', en: 'Conversation logged' },
  undo: { pt: 'Desfazer', en: 'Undo' },
  undone: { pt: 'Registro desfeito', en: 'The attempt is no longer logged' },
} satisfies Messages;
