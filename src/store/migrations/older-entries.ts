import { v5 as uuidFromName } from 'uuid';
import type { NewLead } from '@/domain/capture/lead';
import { isJsonObject, type JsonObject, storableJson } from '@/domain/formats/json';
import { SITE_DATA_PARTS, type SiteData } from '@/domain/site/content/site-data';
import type { DeviceKey } from '../browser/lifetimes';
import { readRestorePoint, saveRestorePoint } from '../browser/restore-point';
import { readEntry, RESTORE_POINT } from '../browser/storage-entries';
import type { Entries } from '../browser/web-storage';
import type { Store } from '../database';
import { relayLeads } from '../outbox/outbox';
import { SUPABASE } from '../records';
import { OLDER_PARTS, OLDER_SUBMISSIONS } from './older-names';

const ID_NAMESPACE = '6f1c0c52-7b0e-4d58-9a55-0d6a1f3b8e27';
const DATE_NAMES = ['created_at', 'createdAt', 'timestamp', 'submittedAt', 'date'];

function isLeadList(json: unknown): json is JsonObject[] {
  return Array.isArray(json) && json.every(isJsonObject);
}

/** The id follows from the content, so a crash or a second tab cannot queue one twice. */
function toLead(item: JsonObject): NewLead {
  const fields = Object.entries(isJsonObject(item.data) ? item.data : item);
  const date = DATE_NAMES.map((name) => item[name])
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .map((value) => new Date(value))
    .find((parsed) => parsed.getUTCFullYear() > 2000 && parsed.getUTCFullYear() < 10_000);
  return {
    id: uuidFromName(storableJson(item), ID_NAMESPACE),
    form_id: (item.form_id ?? item.formId) === 'scheduling' ? 'scheduling' : 'contact',
    data: Object.fromEntries(
      fields.map(([name, value = null]) => [
        name,
        value !== null && typeof value === 'object' ? JSON.stringify(value) : value,
      ]),
    ),
    context: {},
    captured_at: (date ?? new Date()).toISOString(),
  };
}

/** The entries that cannot be read. Nothing but 'Save All Data' and 'Reset All Data' touches them. */
export function damagedEntries(entries: Entries): string[] {
  const fails = (name: DeviceKey, isSound: (json: unknown) => boolean): boolean => {
    const json = readEntry(entries, name);
    return json !== undefined && !isSound(json);
  };
  return [
    ...(readRestorePoint(entries) === 'damaged' ? [RESTORE_POINT] : []),
    ...Object.values(OLDER_PARTS).filter((name) => fails(name, isJsonObject)),
    ...(fails(OLDER_SUBMISSIONS, isLeadList) ? [OLDER_SUBMISSIONS] : []),
  ];
}

function foldParts(entries: Entries): void {
  if (readRestorePoint(entries) !== 'absent') return;
  const parts = SITE_DATA_PARTS.flatMap((part) => {
    const json = readEntry(entries, OLDER_PARTS[part]);
    return isJsonObject(json) ? [[part, json]] : [];
  });
  if (parts.length === 0) return;
  const empty: SiteData = { content: {}, styles: {}, forms: {}, settings: {} };
  saveRestorePoint(entries, { ...empty, ...Object.fromEntries(parts) });
}

/** Takes over what an older version of the site left in localStorage. */
export async function adoptOlderEntries(db: Store, entries: Entries): Promise<void> {
  const submissions = readEntry(entries, OLDER_SUBMISSIONS);
  if (isLeadList(submissions)) {
    // The older site posted to its webhooks itself.
    await relayLeads(
      db,
      submissions.map((item) => ({ item: toLead(item), destinations: [SUPABASE] })),
    );
    entries.removeItem(OLDER_SUBMISSIONS);
  }
  foldParts(entries);
  for (const name of damagedEntries(entries)) {
    console.error(`The localStorage entry "${name}" is damaged and was left as it is.`);
  }
}
