import type { Messages } from '@/domain/language';

export const stageMessages = {
  lostTitle: { pt: 'Qual foi o motivo da perda?', en: 'Why was it lost?' },
  otherReason: { pt: 'Outro motivo', en: 'Another reason' },
  reasonProblem: (limit: number) => ({
    pt: `Escreva de 1 a ${limit} caracteres ou escolha uma opção.`,
    en: `Write 1 to ${limit} characters or pick an option.`,
  }),
  cancelsOne: (when: string) => ({
    pt: `A reunião marcada (${when}) será cancelada. Avise o lead.`,
    en: `The meeting (${when}) will be cancelled. Tell the lead.`,
  }),
  cancelsSeveral: (count: number) => ({
    pt: `${count} reuniões marcadas serão canceladas. Avise os leads.`,
    en: `${count} meetings will be cancelled. Tell the leads.`,
  }),
  contractTitle: { pt: 'Registrar contrato', en: 'Record the contract' },
  contractsTitle: (count: number) => ({
    pt: `Registrar ${count} contratos?`,
    en: `Record ${count} contracts?`,
  }),
  contractsWhy: {
    pt: 'Quem ainda não tem valor do negócio fica com o preço do seu modelo.',
    en: "A lead with no deal value yet gets their model's price.",
  },
  record: { pt: 'Registrar', en: 'Record' },
  amountProblem: {
    pt: 'Escreva um valor em reais, como 45.000 ou 45 mil.',
    en: 'Write an amount in reais, such as 45.000 or 45k.',
  },
  notSaved: (field: string, typed: string) => ({
    pt: `${field}: “${typed}” não foi salvo`,
    en: `${field}: “${typed}” was not saved`,
  }),
  dayProblem: { pt: 'Escolha hoje ou um dia passado.', en: 'Choose today or an earlier day.' },
  earlyTitle: { pt: 'Contrato antes do prazo da COF', en: 'Contract before the COF period ends' },
  early: (count: number, name: string) => ({
    pt: `${count > 1 ? `${count} leads não têm` : `${name || 'Um lead'} não tem`} a entrega da COF registrada pelo menos 10 dias antes. A Lei 13.966/2019 exige esse prazo para o contrato, o pré-contrato e qualquer taxa.`,
    en: `${count > 1 ? `${count} leads have` : `${name || 'One lead'} has`} no COF (disclosure document) recorded as delivered at least 10 days before. Lei 13.966/2019 requires that wait for the contract, a pre-contract and any fee.`,
  }),
  earlyConfirm: { pt: 'Marcar mesmo assim', en: 'Mark anyway' },
} satisfies Messages;
