import { dequal } from 'dequal';
import { findDocument } from '@/domain/content/registry';
import { itemTitle } from '@/domain/fields/entries';
import { isJsonObject } from '@/domain/json';
import type { Language } from '@/domain/language';
import { isShownField, workLabel } from '@/domain/leads/labels';
import { type Action, type Patch, patchesOf, SITE } from '@/domain/sync/action';
import { messages } from './messages';

const NAMED = 3;

function documentTitle({ key }: Patch, language: Language): string {
  return findDocument(key)?.title[language] ?? key;
}

function fieldTitle(patch: Patch, language: Language): string {
  const field = findDocument(patch.key)?.fields[patch.field];
  const item = patch.item !== undefined && (patch.value ?? patch.base);
  if (field?.kind === 'list' && isJsonObject(item)) return itemTitle(field, item, 0)[language];
  return field && 'label' in field ? field.label[language] : patch.field;
}

function listed(names: string[], language: Language): string {
  const distinct = [...new Set(names)];
  const rest = distinct.length - NAMED;
  return distinct.slice(0, NAMED).join(', ') + (rest > 0 ? messages[language].andMore(rest) : '');
}

function siteTitle(action: Action, language: Language): string {
  const t = messages[language];
  const patches = patchesOf(action);
  const named = (title: typeof fieldTitle): string =>
    listed(
      patches.map((patch) => title(patch, language)),
      language,
    );
  const documents = named(documentTitle);
  if (action.kind === 'edit') return `${documents} › ${named(fieldTitle)}`;
  if (action.kind === 'notice') return t.missingPicture;
  return `${action.kind === 'recover' ? t.recovered : t.replacement}: ${documents}`;
}

/** What an action does, in the panel's words. `leads` is its lead's name, or how many leads there are. */
export function actionTitle(action: Action, leads: string | number, language: Language): string {
  const t = messages[language];
  if (action.target === SITE) return siteTitle(action, language);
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
