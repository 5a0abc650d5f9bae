import { isJsonObject } from '@/domain/formats/json';
import { inLanguage, type Language } from '@/domain/language';
import { isShownField, workLabel } from '@/domain/people/labels';
import { documentTitle, findDocument } from '@/domain/site/content/registry';
import { itemTitle } from '@/domain/site/fields/entries';
import { type Action, isCommand, type Patch, patchesOf, SITE } from '@/domain/sync/action';
import { fieldsOf } from '@/domain/sync/command-queue';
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

/** What one action records about a person. A command that sets no field has a name of its own. */
function partsOf(action: Action, language: Language): string[] {
  const fields = isCommand(action)
    ? fieldsOf(action)
    : action.kind === 'notice'
      ? action.fields
      : [];
  const named =
    isCommand(action) &&
    Object.entries(messages.commands).find(([name]) => name === action.command);
  return named
    ? [named[1][language]]
    : fields.filter(isShownField).map((field) => workLabel(field, language));
}

/** What a gesture's actions do, in the panel's words, and to whom. */
export function actionTitle(
  actions: readonly Action[],
  stored: StoredDocuments,
  language: Language,
): string {
  const t = inLanguage(messages, language);
  const [first] = actions;
  if (first?.target === SITE) return siteTitle(first, stored, language);
  const names = new Set(actions.map((action) => ('name' in action && action.name) || t.lead));
  const count = new Set(actions.map(({ target }) => target)).size;
  const [name = t.lead] = names;
  const who = count > 1 && (names.size > 1 || name === t.lead) ? t.leads(count) : name;
  const parts = listed(
    actions.flatMap((action) => partsOf(action, language)),
    language,
  );
  return parts ? `${who} › ${parts}` : who;
}
