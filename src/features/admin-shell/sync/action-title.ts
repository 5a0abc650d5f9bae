import { dequal } from 'dequal';
import { isJsonObject } from '@/domain/formats/json';
import { inLanguage, type Language } from '@/domain/language';
import { isShownField, workLabel } from '@/domain/people/labels';
import { documentTitle, findDocument } from '@/domain/site/content/registry';
import { itemTitle } from '@/domain/site/fields/entries';
import { type Action, type Patch, patchesOf, SITE } from '@/domain/sync/action';
import { closesDraft, isDraftKey } from '@/domain/sync/drafts';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { messages } from './messages';

const NAMED = 3;

function fieldTitle(patch: Patch, language: Language): string {
  const field = findDocument(patch.key)?.fields[patch.field];
  const item = patch.item !== undefined && (patch.value ?? patch.base);
  if (field?.kind === 'list' && isJsonObject(item)) return itemTitle(field, item, 0)[language];
  return field && 'label' in field ? field.label[language] : patch.field;
}

function listed(names: string[], language: Language): string {
  const distinct = [...new Set(names)];
  const rest = distinct.length - NAMED;
  return distinct.slice(0, NAMED).join(', ') + (rest > 0 ? messages.andMore(rest)[language] : '');
}

function siteTitle(action: Action, stored: StoredDocuments, language: Language): string {
  const t = inLanguage(messages, language);
  const patches = patchesOf(action).filter(({ key }) => !isDraftKey(key));
  if (patches.length === 0 && patchesOf(action).length > 0)
    return patchesOf(action).every(closesDraft) ? t.draftDiscarded : t.draft;
  const named = (title: typeof fieldTitle): string =>
    listed(
      patches.map((patch) => title(patch, language)),
      language,
    );
  const documents = named(({ key }) => documentTitle(stored, key)[language]);
  if (action.kind === 'edit') return `${documents} › ${named(fieldTitle)}`;
  if (action.kind === 'notice') return action.reason === 'expired' ? t.expired : t.missingPicture;
  return `${action.kind === 'recover' ? t.recovered : t.replacement}: ${documents}`;
}

/** What an action does, in the panel's words. `leads` is its lead's name, or how many leads there are. */
export function actionTitle(
  action: Action,
  leads: string | number,
  stored: StoredDocuments,
  language: Language,
): string {
  const t = inLanguage(messages, language);
  if (action.target === SITE) return siteTitle(action, stored, language);
  const who = typeof leads === 'number' ? t.leads(leads) : leads || t.lead;
  if (action.kind === 'erase' || action.kind === 'undoImport' || 'lead' in action)
    return `${who} › ${t[action.kind]}`;
  const fields =
    action.kind === 'notice'
      ? action.fields
      : action.patches.filter(({ base, value }) => !dequal(base, value)).map(({ field }) => field);
  if (fields.length === 0) return who;
  return `${who} › ${listed(
    fields.filter(isShownField).map((field) => workLabel(field, language)),
    language,
  )}`;
}
