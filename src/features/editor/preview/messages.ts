import { catalogue } from '@/ui/language';

export const messages = catalogue({
  pt: {
    panes: 'Campos ou prévia',
    fields: 'Editar',
    preview: 'Prévia',
    hint: 'Toque em algo para editar.',
    phone: 'Celular',
    desktop: 'Computador',
    upright: 'Em pé',
    lying: 'Deitado',
  },
  en: {
    panes: 'Fields or preview',
    fields: 'Edit',
    preview: 'Preview',
    hint: 'Tap something to edit it.',
    phone: 'Phone',
    desktop: 'Desktop',
    upright: 'Upright',
    lying: 'On its side',
  },
});
