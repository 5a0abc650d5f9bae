import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { contactForm, type InputType } from './contact-form';
import { siteAndStandQuestions } from './custom-questions';

const FIELDS: [id: string, InputType, label: string, placeholder: string][] = [
  ['name', 'text', 'Nome completo', 'Seu nome'],
  ['email', 'email', 'E-mail', 'voce@exemplo.com.br'],
  ['phone', 'tel', 'Telefone com DDD', '(11) 98765-4321'],
  ['city', 'text', 'Cidade', 'Onde quer atuar'],
  ['occupation', 'text', 'Profissão', 'O que você faz hoje'],
  ['investment', 'select', 'Faixa de investimento', 'Selecione'],
  ['preferred_day', 'select', 'Dia preferido', 'Selecione'],
  ['preferred_time', 'select', 'Horário preferido', 'Selecione'],
  ['message', 'textarea', 'Mensagem', 'O que você quer saber na reunião'],
];

const { fields, submitButtonText, successMessage } = contactForm.fields;
const { type, label, placeholder } = fields.item;

/** Every fair shares it. */
export const bookingForm = defineDocument({
  key: 'forms/scheduling',
  title: { pt: 'Formulário de agendamento', en: 'Booking Form' },
  fields: {
    fields: field.list({
      label: { pt: 'Campos', en: 'Fields' },
      fixed: true,
      item: { type, label, placeholder },
    }),
    questions: siteAndStandQuestions,
    submitButtonText,
    successMessage,
    closedTitle: field.text({
      label: { pt: 'Título, com os agendamentos fechados', en: 'Title, when bookings are closed' },
      required: true,
    }),
    closedText: field.text({
      label: { pt: 'Texto, com os agendamentos fechados', en: 'Text, when bookings are closed' },
      required: true,
    }),
  },
  defaults: {
    fields: FIELDS.map((item) => ({
      id: item[0],
      type: item[1],
      label: item[2],
      placeholder: item[3],
    })),
    questions: [],
    submitButtonText: 'Agendar reunião',
    successMessage: 'Entraremos em contato em breve para confirmar seu agendamento.',
    closedTitle: 'Agendamentos encerrados',
    closedText:
      'Não estamos recebendo pedidos de reunião para este evento. Fale com a nossa equipe pelos canais de contato.',
  },
});
