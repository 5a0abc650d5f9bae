import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { siteField } from './site-fields';

export const contacts = defineDocument({
  key: 'settings/contacts',
  title: { pt: 'Contatos', en: 'Contacts' },
  fields: {
    phone: field.phone({ label: { pt: 'Telefone', en: 'Phone' } }),
    whatsapp: field.phone({
      label: { pt: 'WhatsApp', en: 'WhatsApp' },
      hint: {
        pt: 'Com um número aqui, o site mostra o botão de WhatsApp.',
        en: 'With a number here, the site shows its WhatsApp button.',
      },
    }),
    email: field.email({ label: { pt: 'E-mail', en: 'E-mail' } }),
    city: field.text({ label: { pt: 'Cidade da sede', en: 'Head office city' } }),
    sample: siteField.sample,
  },
  defaults: {
    phone: '(44) 0000-0000',
    whatsapp: '',
    email: 'contato@example.com',
    city: 'Umuarama, PR',
    sample: true,
  },
});
