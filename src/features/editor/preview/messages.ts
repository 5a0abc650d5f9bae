import type { Messages } from '@/domain/language';

export const messages = {
  panes: { pt: 'Campos ou prévia', en: 'Fields or preview' },
  fields: { pt: 'Editar', en: 'Edit' },
  preview: { pt: 'Prévia', en: 'Preview' },
  hint: { pt: 'Toque em algo para editar.', en: 'Tap something to edit it.' },
  phone: { pt: 'Celular', en: 'Phone' },
  desktop: { pt: 'Computador', en: 'Desktop' },
  upright: { pt: 'Em pé', en: 'Upright' },
  lying: { pt: 'Deitado', en: 'On its side' },
} satisfies Messages;
