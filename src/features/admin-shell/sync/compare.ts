import type { JsonObject } from '@/domain/formats/json';
import { groupBy } from '@/domain/group-by';
import { inLanguage, type Language } from '@/domain/language';
import { isShownField, type Labels, withWordings } from '@/domain/people/labels';
import { answersOf } from '@/domain/people/person';
import { textOf } from '@/domain/people/summary';
import { isErasure } from '@/domain/pipeline/commands';
import { DECLARED } from '@/domain/pipeline/work-fields';
import type { Addressed } from '@/domain/site/addresses';
import { documentTitle, findDocument } from '@/domain/site/content/registry';
import { type Difference, differences } from '@/domain/site/fields/differences';
import { isCommand, patchesOf } from '@/domain/sync/action';
import { closesDraft, isDraftKey } from '@/domain/sync/drafts';
import type { PersonConflict } from '@/domain/sync/person-conflict';
import { keysOf, valuesOf } from '@/domain/sync/site-actions';
import { withFreeAddress } from '@/domain/sync/site-history';
import type { Conflict } from '@/store/edits/conflicts';
import { messages } from './messages';

/** One thing that the choice decides, as it would look either way. */
export interface Row {
  label: string;
  kind?: Difference['kind'];
  mine: string;
  theirs: string;
}

function personRows(conflict: PersonConflict, names: Labels): Row[] {
  const { person, chain, fields, mine, theirs } = conflict;
  const t = inLanguage(messages, names.language);
  const labels = withWordings(names, answersOf(person));
  const valueOf = (field: string, side: JsonObject): string =>
    labels.value(field, side[field] ?? DECLARED.get(field)?.unset);
  return fields.filter(isShownField).map((field) => ({
    label:
      field === 'leads' || field === 'entries' || field === 'receipts'
        ? t.gained[field]
        : labels.work(field),
    mine: chain.some(isErasure) ? t.erasedWithIt : valueOf(field, mine),
    theirs: valueOf(field, theirs),
  }));
}

/** What a choice about the site decides. The rest of the gesture goes on either way, and is not shown. */
export function rowsOf(conflict: Exclude<Conflict, PersonConflict>, language: Language): Row[] {
  const patches = patchesOf(conflict.action);
  const taken = patches.flatMap((patch): Row | [] => {
    const [mine, theirs] = [withFreeAddress(patch, conflict.site.theirs), patch].map(
      ({ value }) => (value as Addressed | undefined)?.slug,
    );
    return mine && theirs && mine !== theirs
      ? { label: messages.addressTaken[language], mine, theirs }
      : [];
  });
  // Winning may also bring back the page or the section that was edited.
  const keys = keysOf(
    [...(conflict.ifMine ? patchesOf(conflict.ifMine) : []), ...patches].filter(
      (patch) => !closesDraft(patch),
    ),
  );
  const rows = keys.flatMap((key): Row[] => {
    const [mine, theirs] = [conflict.site.mine[key], conflict.site.theirs[key]];
    if (isDraftKey(key))
      return [{ label: messages.draft[language], mine: messages.draftKept[language], theirs: '' }];
    const definition = findDocument(key);
    if (!definition) return [{ label: key, mine: textOf(mine), theirs: textOf(theirs) }];
    const title = keys.length > 1 ? `${documentTitle(conflict.site.mine, key)[language]} › ` : '';
    return differences(definition.fields, valuesOf(key, mine), valuesOf(key, theirs), language).map(
      ({ label, kind, before, after }) => ({
        label: title + label,
        kind,
        mine: before,
        theirs: after,
      }),
    );
  });
  return [...taken, ...rows];
}

/** Conflicts that one choice can settle: on people, of one kind, and asking for the same thing. */
export function groupAlike(conflicts: readonly Conflict[]): Conflict[][] {
  const groups = groupBy(conflicts, (conflict) => {
    const { action } = conflict;
    if (!('person' in conflict) || !isCommand(action)) return action.id;
    return JSON.stringify([action.command, action.recovered ?? conflict.mine]);
  });
  return [...groups.values()];
}

const MOST_VALUES = 4;

/** The commonest values first, each with how many leads have it. */
function tally(rows: Row[], whose: 'mine' | 'theirs', language: Language): string {
  const t = inLanguage(messages, language);
  const lines = [...groupBy(rows, (row) => row[whose])]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([value, { length }]) => `${value || t.blank} · ${t.leads(length)}`);
  return [...lines.slice(0, MOST_VALUES), ...(lines.length > MOST_VALUES ? ['…'] : [])].join('\n');
}

export function rowsOfGroup(group: readonly Conflict[], labels: Labels): Row[] {
  const { language } = labels;
  const rows = group.flatMap((conflict) =>
    'person' in conflict ? personRows(conflict, labels) : rowsOf(conflict, language),
  );
  if (group.length === 1) return rows;
  return [...groupBy(rows, ({ label }) => label)].map(([label, own]) => ({
    label,
    mine: tally(own, 'mine', language),
    theirs: tally(own, 'theirs', language),
  }));
}
