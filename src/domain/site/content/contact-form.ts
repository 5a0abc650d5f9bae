import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { siteAndStandQuestions, siteQuestions } from './custom-questions';

export type LeadFieldName =
  | 'name'
  | 'email'
  | 'phone'
  | 'city'
  | 'state'
  | 'investmentAmount'
  | 'investmentTime'
  | 'paymentMethod'
  | 'interestType'
  | 'message';

export type InputType = 'text' | 'email' | 'tel' | 'select' | 'textarea';

const STANDARD_FIELDS: [LeadFieldName, InputType, label: string, placeholder: string][] = [
  ['name', 'text', 'Nome completo', 'Seu nome'],
  ['email', 'email', 'E-mail', 'voce@exemplo.com.br'],
  ['phone', 'tel', 'Telefone com DDD', '(11) 98765-4321'],
  ['city', 'text', 'Cidade', 'Onde quer atuar'],
  ['state', 'select', 'Estado', 'Selecione'],
  ['investmentAmount', 'select', 'Valor disponível para investir', 'Selecione'],
  ['investmentTime', 'select', 'Quando pretende investir', 'Selecione'],
  ['paymentMethod', 'select', 'Forma de pagamento', 'Selecione'],
  ['interestType', 'select', 'Seu interesse', 'Selecione'],
  ['message', 'textarea', 'Mensagem', 'Conte um pouco sobre você'],
];

const ON_STAND: Partial<Record<LeadFieldName, 'required' | 'optional'>> = {
  name: 'required',
  phone: 'required',
  state: 'optional',
  investmentAmount: 'optional',
  investmentTime: 'optional',
};

const leadField = {
  id: field.constant<number>(),
  name: field.constant<LeadFieldName>(),
  type: field.constant<InputType>(),
  label: field.text({ label: { pt: 'Rótulo', en: 'Label' }, required: true, maxLength: 80 }),
  placeholder: field.text({ label: { pt: 'Texto de exemplo', en: 'Placeholder' }, maxLength: 80 }),
  required: field.toggle({ label: { pt: 'Obrigatório', en: 'Required' } }),
  enabled: field.toggle({ label: { pt: 'Visível', en: 'Visible' } }),
};

/** The one definition behind the form editor, the site's lead form and the stand's. */
export const contactForm = defineDocument({
  key: 'forms/contact',
  title: { pt: 'Formulário de contato', en: 'Contact Form' },
  fields: {
    fields: field.list({
      label: { pt: 'Campos', en: 'Fields' },
      fixed: true,
      item: {
        ...leadField,
        stand: field.choice({
          label: { pt: 'No estande', en: 'On the stand' },
          options: {
            off: { pt: 'Não perguntar', en: 'Do not ask' },
            required: { pt: 'Obrigatório', en: 'Required' },
            optional: { pt: 'Opcional', en: 'Optional' },
          },
        }),
      },
    }),
    questions: siteAndStandQuestions,
    submitButtonText: field.text({
      label: { pt: 'Texto do botão de envio', en: 'Submit button text' },
      required: true,
      maxLength: 60,
    }),
    successMessage: field.text({
      label: { pt: 'Mensagem de sucesso', en: 'Success message' },
      required: true,
    }),
    redirectUrl: field.link({
      label: { pt: 'URL de redirecionamento', en: 'Redirect URL' },
      adminOnly: true,
      hint: {
        pt: 'Aberta depois que o servidor confirma o lead. Vazia, mostra a mensagem de sucesso.',
        en: 'Opened once the server confirms the lead. Leave empty to show the success message.',
      },
    }),
    webhookUrl: field.link({
      label: { pt: 'URL do webhook', en: 'Webhook URL' },
      adminOnly: true,
      receives: 'contact',
      hint: {
        pt: 'Recebe cada lead em JSON, direto do aparelho do visitante. O endereço fica público.',
        en: "Receives each lead as JSON, straight from the visitor's device. The address is public.",
      },
    }),
  },
  defaults: {
    fields: STANDARD_FIELDS.map(([name, type, label, placeholder], index) => ({
      id: index + 1,
      name,
      type,
      label,
      placeholder,
      required: name !== 'message',
      enabled: name !== 'message',
      stand: ON_STAND[name] ?? ('off' as const),
    })),
    questions: [],
    submitButtonText: 'Quero ser um franqueado',
    successMessage: 'Obrigado pelo seu contato! Retornaremos em breve.',
    redirectUrl: '',
    webhookUrl: '',
  },
});

export type ContactFormField = (typeof contactForm.defaults.fields)[number];

const { submitButtonText, successMessage } = contactForm.fields;

/** The pattern of each campaign's own form. Its leads take the contact form's webhook and redirect. */
export const campaignForm = defineDocument({
  key: 'content/campaign/form',
  title: { pt: 'Formulário', en: 'Form' },
  fields: {
    fields: field.list({ label: { pt: 'Campos', en: 'Fields' }, fixed: true, item: leadField }),
    questions: siteQuestions,
    submitButtonText,
    successMessage,
  },
  defaults: {
    fields: contactForm.defaults.fields.map(({ stand: _stand, ...item }) => item),
    questions: [],
    submitButtonText: contactForm.defaults.submitButtonText,
    successMessage: contactForm.defaults.successMessage,
  },
});

export type LeadField = (typeof campaignForm.defaults.fields)[number];
