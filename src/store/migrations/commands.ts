import type { Lead } from '@/domain/capture/lead';
import type { JsonObject } from '@/domain/formats/json';
import { groupBy } from '@/domain/group-by';
import { leadsOf, type Person, underEachLead } from '@/domain/people/person';
import { nameOf } from '@/domain/people/summary';
import type { Call } from '@/domain/pipeline/activities';
import type { Command } from '@/domain/pipeline/commands';
import { decisionOf, fieldsWhere, personWork } from '@/domain/pipeline/work';
import { type Action, type Patch, SITE } from '@/domain/sync/action';
import { entryOf, idFrom, isEntryField, withActivities } from './entries';

/** An action as release 2 queued it. On a lead, one gesture was one list of patches to its `work`. */
export type OldAction = Pick<
  Action,
  'id' | 'target' | 'gesture' | 'madeAt' | 'state' | 'sentFor' | 'reason'
> &
  (
    | { kind: 'edit' | 'replace' | 'recover'; patches: Patch[] }
    | { kind: 'erase'; seen?: JsonObject }
    | { kind: 'create' | 'import' | 'restore'; lead: Lead }
    | { kind: 'undoImport' }
    | { kind: 'notice'; fields: string[] }
  );

/** A note or a call keeps its activity's id and time. */
type Step = Command & Partial<Pick<Action, 'id' | 'madeAt'>>;

function entryStep(
  { target, kind, madeAt }: OldAction,
  { field, base = null, value = null }: Patch,
): Step {
  const entry = entryOf(target, field, value ?? base, madeAt);
  if (value === null) return { command: 'take_back', target, args: { activity: entry.id } };
  if (kind === 'recover') return { command: 'return_activities', target, args: [entry] };
  // Release 2 dated it by the device's clock, as it did the action.
  const stamp = { target, id: entry.id, madeAt: Date.parse(entry.at) };
  const { text, channel, outcome } = entry.data;
  return entry.kind === 'note'
    ? { ...stamp, command: 'add_note', args: { text: String(text) } }
    : { ...stamp, command: 'log_call', args: { channel, outcome } as Call };
}

/** `calls` has the target of each gesture that logged a call. What only followed from a call gives way to a colleague. */
function patchSteps(
  action: OldAction & { patches: Patch[] },
  calls: ReadonlyMap<string, string>,
): Step[] {
  const { target, gesture, patches } = action;
  const decisions = groupBy(
    patches.filter(
      ({ field }) => !isEntryField(field) && !(calls.has(gesture) && field === 'firstContactAt'),
    ),
    ({ field }) => decisionOf(field),
  );
  const changes = [...decisions].map(([decision, own]): Step => {
    const values = (side: 'base' | 'value'): JsonObject =>
      Object.fromEntries(own.map((patch) => [patch.field, patch[side] ?? null]));
    const args = values('value');
    const follows =
      calls.get(gesture) !== target || decision === 'owner' || args.stage === 'contacted';
    return {
      command: 'work',
      target,
      args,
      seen: values('base'),
      ...(calls.has(gesture) && follows && { yields: true }),
    };
  });
  const entries = patches.filter(
    ({ field, base, value }) => isEntryField(field) && (value ?? base),
  );
  return [...entries.map((patch) => entryStep(action, patch)), ...changes];
}

function stepsOf(action: OldAction, calls: ReadonlyMap<string, string>, person: string[]): Step[] {
  const { target } = action;
  if ('patches' in action) return patchSteps(action, calls);
  if ('lead' in action)
    return [{ command: action.kind, target, args: withActivities(action.lead) }];
  if (action.kind !== 'erase') return [{ command: 'undo_import', target, args: true }];
  if (!action.seen) return [{ command: 'repeat_erasure', target, args: [] }];
  const { seen } = action;
  const entries = Object.entries(fieldsWhere(seen, isEntryField)).flatMap(([field, value]) =>
    value ? entryOf(target, field, value, action.madeAt).id : [],
  );
  const work = personWork(fieldsWhere(seen, (field) => !isEntryField(field)));
  return [
    {
      command: seen.trashed ? 'clear' : 'erase',
      target,
      args: true,
      seen: { work, leads: person, entries },
    },
  ];
}

function discards(action: OldAction): boolean {
  const trashes = ({ field, value }: Patch): boolean => field === 'trashed' && value === true;
  return action.kind === 'erase'
    ? Boolean(action.seen)
    : action.kind === 'edit' && action.patches.some(trashes);
}

/**
 * A queue in today's shape and in the same order, to be stored anew. The trash and erasure now take a whole person,
 * so a lead that was to go without the person's others is split off first. A conflict is found again by the server.
 */
export function toCommands(
  stored: readonly (OldAction | Action)[],
  people: readonly Person[],
): Action[] {
  const queue = stored.filter((action): action is OldAction => action.kind !== 'command');
  const byLead = underEachLead(people);
  const discarded = new Set(queue.filter(discards).map(({ target }) => target));
  const calls = new Map(
    queue
      .filter(
        (old) => 'patches' in old && old.patches.some(({ field }) => field.startsWith('call:')),
      )
      .map(({ gesture, target }) => [gesture, target]),
  );
  return stored.flatMap(
    ({ seq: _seq, ...old }: (OldAction | Action) & { seq?: number }): Action[] => {
      if (old.kind === 'command') return [old];
      if (old.kind === 'notice')
        return [
          { ...old, fields: old.fields.map((field) => field.replace(/^(note|call):.*/, '$1')) },
        ];
      if (old.target === SITE) return [old as Action];
      const { target, gesture, madeAt, reason } = old;
      const person = byLead.get(target);
      const leads = person ? leadsOf(person).map(({ id }) => id) : [target];
      // Work that was set aside has no people beside it. The server spares an erasure's unseen leads, but not the trash's.
      const mayHaveOthers = person ? !leads.every((id) => discarded.has(id)) : old.kind === 'edit';
      const goesAlone = discards(old) && mayHaveOthers;
      const steps = stepsOf(old, calls, goesAlone ? [target] : leads);
      const subject = 'lead' in old ? old.lead : person;
      // The server may have applied the action, and remembers that by its id.
      const heir = steps.find(({ id }) => !id);
      const splitFirst: Step[] = goesAlone ? [{ command: 'split', target, args: [target] }] : [];
      return [...splitFirst, ...steps].map((step, at): Action => {
        const isOffer = old.kind === 'recover' && step.command === 'work';
        return {
          id: step === heir ? old.id : idFrom(old.id, at),
          madeAt,
          ...step,
          kind: 'command',
          name: subject && nameOf(subject),
          other: 'lead' in old ? (old.lead.person_id ?? undefined) : undefined,
          gesture,
          sentFor: old.sentFor && 'any',
          state: isOffer ? 'conflict' : old.state === 'rejected' ? 'rejected' : 'pending',
          reason,
          ...(isOffer && { recovered: true }),
        };
      });
    },
  );
}
