import type { Messages } from '@/domain/language';

export const messages = {
  add: { pt: 'Adicionar item', en: 'Add item' },
  up: { pt: 'Mover para cima', en: 'Move up' },
  down: { pt: 'Mover para baixo', en: 'Move down' },
  remove: { pt: 'Remover', en: 'Remove' },
  duplicate: { pt: 'Duplicar', en: 'Duplicate' },
  removeSamples: { pt: 'Remover os exemplos', en: 'Remove the samples' },
  sentAs: { pt: 'Nos webhooks, a resposta vai em', en: 'In webhooks, the answer is in' },
  empty: { pt: 'Nenhum item ainda.', en: 'No items yet.' },
  full: (max: number) => ({
    pt: `Esta lista aceita até ${max} itens.`,
    en: `This list takes up to ${max} items.`,
  }),
} satisfies Messages;
