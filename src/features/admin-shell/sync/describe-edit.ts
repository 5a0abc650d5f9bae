import { differences } from '@/domain/fields/differences';
import { findDocument } from '@/domain/content/registry';
import { type Edit, LEAD_TARGET } from '@/domain/sync/edits';
import type { Json } from '@/domain/json';
import type { Language } from '@/domain/language';
import { merge, type Preference } from '@/domain/sync/merge';
import { valueLabel, workLabel } from '@/domain/leads/labels';
import { textOf } from '@/domain/leads/summary';
import type { Store } from '@/store/database';
import { messages } from './messages';

export type NamedEdit = Edit & { leadName?: string };

export async function withLeadNames(db: Store, edits: Edit[]): Promise<NamedEdit[]> {
  const leads = await db.leads.bulkGet(edits.map(({ target }) => target.replace(LEAD_TARGET, '')));
  return edits.map((edit, at) => ({ ...edit, leadName: textOf(leads[at]?.data.name) }));
}

export function editTitle({ target, field, leadName }: NamedEdit, language: Language): string {
  if (target.startsWith(LEAD_TARGET)) {
    return `${leadName || messages[language].lead} › ${workLabel(field, language)}`;
  }
  const definition = findDocument(target);
  const described = definition?.fields[field];
  const label = described && 'label' in described ? described.label[language] : field;
  return `${definition?.title[language] ?? target} › ${label}`;
}

/** One thing that both sides changed. `label` places it inside a list. */
export interface Clash {
  label?: string;
  mine: string;
  theirs: string;
}

/** Only what the choice decides: changes to a list that do not clash are kept either way. */
export function clashesOf(edit: Edit, language: Language): Clash[] {
  const outcome = (prefer: Preference): Json =>
    (merge(edit.base, edit.value, edit.theirs ?? null, prefer) ?? null) as Json;
  const [mine, theirs] = [outcome('mine'), outcome('theirs')];
  const { field } = edit;
  const fields = findDocument(edit.target)?.fields ?? {};
  const found = differences(fields, { [field]: mine }, { [field]: theirs }, language);
  if (found.length === 0) {
    return [
      { mine: valueLabel(field, mine, language), theirs: valueLabel(field, theirs, language) },
    ];
  }
  return found.map(({ path, label, before, after }) => ({
    label: path === field ? undefined : label,
    mine: before,
    theirs: after,
  }));
}
