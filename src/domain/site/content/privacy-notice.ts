import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';

export const privacyNotice = defineDocument({
  key: 'settings/privacyNotice',
  title: { pt: 'Aviso de privacidade dos formulários', en: 'Privacy notice on the forms' },
  fields: {
    notice: field.longText({
      label: { pt: 'Aviso', en: 'Notice' },
      required: true,
      maxLength: 600,
      hint: {
        pt: 'Cada lead guarda a versão destes dois textos. Ela muda sozinha quando eles mudam.',
        en: 'Each lead keeps the version of these two texts. It changes by itself when they do.',
      },
    }),
    optIn: field.text({
      label: { pt: 'Pedido de consentimento para marketing', en: 'Marketing opt-in' },
      required: true,
    }),
  },
  defaults: {
    notice:
      'Usamos seus dados para responder ao seu interesse na franquia. Você pode pedir uma cópia ou a exclusão deles quando quiser.',
    optIn: 'Quero receber novidades e ofertas por e-mail e WhatsApp (opcional).',
  },
});

/**
 * Names the exact wording that a visitor saw, by its FNV-1a hash: nobody has to remember to raise a
 * number, and the document's history gives the wording back. Stored leads rely on it staying as is.
 */
export function noticeVersion({ notice, optIn }: typeof privacyNotice.defaults): string {
  let hash = 0x81_1c_9d_c5;
  for (const byte of new TextEncoder().encode(`${notice}\n${optIn}`)) {
    hash = Math.imul(hash ^ byte, 0x01_00_01_93);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}
