import { field, type ItemOf } from '../fields/fields';
import { ONE_PER_LINE } from './site-fields';

const question = {
  label: field.text('Pergunta', 'Question', { required: true, maxLength: 120 }),
  type: field.choice('Tipo de resposta', 'Kind of answer', {
    text: { pt: 'Texto', en: 'Text' },
    choice: { pt: 'Escolha', en: 'Choice' },
    yesNo: { pt: 'Sim ou não', en: 'Yes or no' },
  }),
  required: field.toggle('Obrigatória', 'Required'),
  options: field.longText('Opções', 'Options', {
    ...ONE_PER_LINE,
    maxLength: 2000,
    when: { type: 'choice' },
  }),
};

const LABELS = ['Perguntas extras', 'Custom questions'] as const;
const LIST = {
  maxItems: 10,
  hint: {
    pt: 'Remover ou reescrever uma pergunta não muda as respostas já recebidas.',
    en: 'Removing or rewording a question leaves the answers already received as they are.',
  },
};

export const siteQuestions = field.list(...LABELS, question, LIST);

/** For a form that the stand shows too. */
export const siteAndStandQuestions = field.list(
  ...LABELS,
  { ...question, onStand: field.toggle('Também no estande', 'On the stand too') },
  LIST,
);

export type CustomQuestion = ItemOf<typeof question> & { onStand?: boolean };
