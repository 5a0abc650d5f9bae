import type { Language, Messages } from '../language';

const messages = {
  all: { pt: 'Todos os modelos', en: 'All models' },
  removed: { pt: 'Modelo removido', en: 'Removed model' },
} satisfies Messages;

/** Whom a version is for, in words. A hidden model keeps its name. */
export function scopeName(
  model: string | null | undefined,
  models: readonly { id: string; name: string }[],
  language: Language,
): string {
  if (!model) return messages.all[language];
  return models.find(({ id }) => id === model)?.name ?? messages.removed[language];
}
