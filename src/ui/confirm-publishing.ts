import { dayOf } from '@/domain/formats/time';
import type { Language } from '@/domain/language';
import { takeDownWarnings } from '@/domain/site/pages/take-downs';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { confirm, type Question } from './confirm';
import { catalogue } from './language';

const messages = catalogue({
  pt: { title: 'Publicar mesmo assim?', confirmLabel: 'Publicar' },
  en: { title: 'Publish all the same?', confirmLabel: 'Publish' },
});

/**
 * Every way of changing the published site passes through here, so each gives the same warnings.
 * With none to give it asks nothing, unless the caller has a `question` of its own.
 */
export async function confirmPublishing(
  before: StoredDocuments,
  after: StoredDocuments,
  language: Language,
  question?: Question,
): Promise<boolean> {
  const warnings = takeDownWarnings(before, after, dayOf(Date.now()), language);
  if (warnings.length === 0) return !question || confirm(question);
  return confirm({ ...(question ?? messages[language]), warnings, destructive: true });
}
