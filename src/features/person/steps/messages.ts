import type { Messages } from '@/domain/language';

export const stepMessages = {
  nextStep: { pt: 'Próximo passo', en: 'Next step' },
  none: { pt: 'Definir o próximo passo', en: 'Set the next step' },
  late: { pt: 'Atrasado', en: 'Overdue' },
  steps: {
    action: { pt: 'Retornar', en: 'Follow up' },
    meeting: { pt: 'Reunião', en: 'Meeting' },
  },
  keep: { pt: 'Manter', en: 'Keep' },
  replaces: (step: string) => ({ pt: `Substitui: ${step}`, en: `Replaces: ${step}` }),
  stays: (step: string) => ({ pt: `Mantém: ${step}`, en: `Keeps: ${step}` }),
  removeAction: { pt: 'Remover retorno', en: 'Remove follow-up' },
  day: { pt: 'Dia', en: 'Day' },
  time: { pt: 'Horário', en: 'Time' },
  commonDays: { pt: 'Próximos dias', en: 'Coming days' },
  commonTimes: { pt: 'Horários comuns', en: 'Usual times' },
  place: { pt: 'Local ou link', en: 'Place or link' },
  placeExample: { pt: 'Endereço ou link da chamada', en: "An address, or the call's link" },
  problems: {
    day: { pt: 'Escolha hoje ou um dia futuro.', en: 'Choose today or a later day.' },
    time: { pt: 'Escolha o horário.', en: 'Choose the time.' },
  },
  scheduleTitle: { pt: 'Marcar reunião', en: 'Schedule a meeting' },
  rescheduleTitle: { pt: 'Remarcar reunião', en: 'Reschedule the meeting' },
  scheduleLater: { pt: 'Marcar depois', en: 'Schedule later' },
} satisfies Messages;
