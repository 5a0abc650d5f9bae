import { field, type ItemOf } from '../fields/fields';
import { ONE_PER_LINE } from './site-fields';

const question = {
  label: field.text({ label: { pt: 'Pergunta', en: 'Question' }, required: true, maxLength: 120 }),
  type: field.choice({
    label: { pt: 'Tipo de resposta', en: 'Kind of answer' },
    options: {
      text: { pt: 'Texto', en: 'Text' },
      choice: { pt: 'Escolha', en: 'Choice' },
      yesNo: { pt: 'Sim ou não', en: 'Yes or no' },
    },
  }),
  required: field.toggle({ label: { pt: 'Obrigatória', en: 'Required' } }),
  options: field.longText({
    label: { pt: 'Opções', en: 'Options' },
    ...ONE_PER_LINE,
    maxLength: 2000,
    when: { type: 'choice' },
  }),
};

const LIST = {
  label: { pt: 'Perguntas extras', en: 'Custom questions' },
  maxItems: 10,
  hint: {
    pt: 'Remover ou reescrever uma pergunta não muda as respostas já recebidas.',
    en: 'Removing or rewording a question leaves the answers already received as they are.',
  },
};

export const siteQuestions = field.list({ ...LIST, item: question });

/** For a form that the stand shows too. */
export const siteAndStandQuestions = field.list({
  ...LIST,
  item: {
    ...question,
    onStand: field.toggle({ label: { pt: 'Também no estande', en: 'On the stand too' } }),
  },
});

export type CustomQuestion = ItemOf<typeof question> & { onStand?: boolean };
