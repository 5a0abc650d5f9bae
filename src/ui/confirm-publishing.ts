import { inLanguage, type Language, type Messages } from '@/domain/language';
import { takeDownWarnings } from '@/domain/site/pages/take-downs';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { confirm, type Question } from './confirm';

const messages = {
  title: { pt: 'Publicar mesmo assim?', en: 'Publish all the same?' },
  confirmLabel: { pt: 'Publicar', en: 'Publish' },
} satisfies Messages;

/**
 * Every way of changing the published site passes through here, so each gives the same warnings.
 * With none to give it asks nothing, unless the caller has a `question` of its own.
 */
export async function confirmPublishing(
  before: StoredDocuments,
  after: StoredDocuments,
  language: Language,
  today: string,
  question?: Question,
): Promise<boolean> {
  const warnings = takeDownWarnings(before, after, today, language);
  if (warnings.length === 0) return !question || confirm(question);
  return confirm({ ...(question ?? inLanguage(messages, language)), warnings, destructive: true });
}
