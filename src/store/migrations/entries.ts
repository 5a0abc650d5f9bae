import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Activity, Lead } from '@/domain/capture/lead';
import { isJsonObject, type Json, type JsonObject } from '@/domain/formats/json';
import { filledInAt, textOf } from '@/domain/people/summary';
import { CONTACT_PREFIX } from '@/domain/pipeline/work-fields';

// Release 2 kept each note and call as a field of `work`, and a lead's changes in its `history`. They become
// activities under the ids that the database's migration gives them, so that none is ever stored twice.

export type OldLead = Lead & {
  history?: { field: string; value: string | null; by: string | null; at: string }[];
};

/** As `private.id_from`, of the parts that are there. */
export function idFrom(...parts: (Json | undefined)[]): string {
  const source = parts.filter((part) => part !== null && part !== undefined).join(' ');
  const hex = bytesToHex(sha256(utf8ToBytes(source)));
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}

export const isEntryField = (field: string): boolean => /^(note|call):/.test(field);

/** The activity for a `note:<id>` or a `call:<id>`. `fallback` dates one that has no time. */
export function entryOf(lead: string, field: string, value: Json, fallback: number): Activity {
  const written: JsonObject = isJsonObject(value) ? value : { text: textOf(value) };
  const { author, at, ...data } = written;
  return {
    id: idFrom(lead, field, data.text),
    lead_id: lead,
    kind: field.slice(0, 4),
    author_id: null,
    author: textOf(author) || null,
    at: new Date(Date.parse(textOf(at)) || fallback).toISOString(),
    data,
  };
}

function changesOf({ id, data, history = [] }: OldLead): Activity[] {
  const latest = new Map<string, Json | undefined>();
  return history.map(({ field, value, by, at }) => {
    const former = latest.get(field) ?? data[field.slice(CONTACT_PREFIX.length)] ?? null;
    latest.set(field, value);
    return {
      id: idFrom(id, field, at, value),
      lead_id: id,
      kind: field.startsWith(CONTACT_PREFIX) ? 'details' : field,
      author_id: null,
      author: by,
      at,
      data: { [field]: value, former: { [field]: former } },
    };
  });
}

function ratingOf(lead: OldLead): Activity[] {
  const { id, context, rating } = lead;
  if (!rating?.temperature && !rating?.note) return [];
  const { temperature, note, version } = rating;
  const tablet = { device_id: context.device_id ?? '', device_name: context.device_name };
  return [
    {
      id: idFrom(id, 'rating', context.device_id, version),
      lead_id: id,
      kind: 'rating',
      author_id: null,
      author: null,
      at: new Date(filledInAt(lead)).toISOString(),
      data: { temperature, note, version, ...tablet },
    },
  ];
}

/** It was converted here before, or came from the upgraded database, whose leads have `came_by`. */
export const isConverted = (lead: Lead): boolean => 'came_by' in lead || 'activities' in lead;

/** A lead in today's shape, with its own activities. */
export function withActivities(old: OldLead): Lead {
  const { history, ...lead } = old;
  const fields = Object.entries(old.work);
  const entries = fields.flatMap(([field, value = null]): Activity | [] => {
    if (!isEntryField(field) || value === null) return [];
    const entry = entryOf(old.id, field, value, filledInAt(old));
    const imported = old.context.import_id && !old.work_changes?.[field];
    return imported ? { ...entry, data: { ...entry.data, imported: true } } : entry;
  });
  const told = isConverted(old) ? [] : [...ratingOf(old), ...changesOf({ ...lead, history })];
  return {
    ...lead,
    work: Object.fromEntries(fields.filter(([field]) => !isEntryField(field))),
    activities: [...(old.activities ?? []), ...told, ...entries].sort((a, b) =>
      a.at.localeCompare(b.at),
    ),
  };
}
