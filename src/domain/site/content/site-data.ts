import { dequal } from 'dequal';
import * as v from 'valibot';
import { isJsonObject, type Json, type JsonObject } from '../../formats/json';
import { jsonObjectSchema } from '../../formats/json-schema';
import type { FileFormat } from '../../formats/versioned-file';
import type { Message } from '../../language';
import type { StoredDocuments } from '../../sync/snapshot';
import { type AnyDocument, readDocument } from '../fields/document';
import { entriesOf, type Entry, itemsOf } from '../fields/entries';
import { fieldProblem } from '../fields/field-rules';
import { contactForm } from './contact-form';
import { brokenRules } from './problems';
import { documentsOf } from './registry';

export const SITE_DATA_PARTS = ['content', 'styles', 'forms', 'settings'] as const;

/**
 * Every document, nested along its key: `content.home.hero`, `styles.colors`, `settings.logo`, and
 * `forms.contact` as `{ fields, settings }`. The restore point and the exported file both hold this.
 */
export type SiteData = Record<(typeof SITE_DATA_PARTS)[number], JsonObject> & { savedAt?: string };

export const siteDataSchema: v.GenericSchema<unknown, SiteData> = v.object({
  savedAt: v.fallback(
    v.optional(
      v.pipe(
        v.string(),
        v.check((text) => !Number.isNaN(Date.parse(text))),
      ),
    ),
    undefined,
  ),
  content: jsonObjectSchema,
  styles: jsonObjectSchema,
  forms: jsonObjectSchema,
  settings: jsonObjectSchema,
});

export const SITE_DATA_FILE: FileFormat<SiteData> = {
  format: 'vitrine-site-data',
  version: 1,
  maxMegabytes: 10,
  content: siteDataSchema,
};

/** Defaults are written out too, so that a later version with other defaults restores the same site. */
export function toSiteData(stored: StoredDocuments, savedAt: string): SiteData {
  const data: SiteData = { savedAt, content: {}, styles: {}, forms: {}, settings: {} };
  for (const definition of documentsOf(stored)) {
    const values = readDocument(definition, stored[definition.key]);
    const { fields, ...settings } = values;
    const path = definition.key.split('/');
    const name = path.pop() ?? '';
    const parent = path.reduce<JsonObject>((at, step) => (at[step] ??= {}) as JsonObject, data);
    parent[name] = definition.key === contactForm.key ? { fields, settings } : values;
  }
  return data;
}

/** A file may number the four standard fields in its own way, or use a field's name as its id. */
function formValues(form: Json | undefined): Json | undefined {
  if (!isJsonObject(form)) return form;
  const { fields, settings = {} } = form;
  if (!isJsonObject(settings)) return settings;
  const standardId = ({ id, name }: JsonObject): Json | undefined =>
    contactForm.defaults.fields.find((field) => field.name === (name ?? id))?.id ??
    (name === undefined ? id : undefined);
  const renumbered = Array.isArray(fields)
    ? fields.map((item) => (isJsonObject(item) ? { ...item, id: standardId(item) } : item))
    : fields;
  return { ...settings, fields: renumbered };
}

/** A whole document, or one field of it. */
export interface Place {
  definition: AnyDocument;
  entry?: Entry;
}

interface SiteDataReading {
  /** Only those that this version knows. */
  documents: StoredDocuments;
  /** What is there but cannot be used, and what is not there. Both would take their defaults. */
  invalid: Place[];
  absent: Place[];
  /** Documents whose values are each sound, but break a rule together. */
  broken: (Place & { reason: Message })[];
}

/** An empty value that the site already shows is accepted. Otherwise it could not restore its own file. */
function isInvalid({ field, value }: Entry, shown: Json | undefined): boolean {
  if (dequal(value, shown)) return false;
  if (fieldProblem(field, value)) return true;
  return Array.isArray(value) && itemsOf(value).length !== value.length;
}

/** The file's own lists and layouts say which documents it should have. */
function contentOf({ content }: SiteData): StoredDocuments {
  const entries = Object.entries(content).flatMap(([page, sections]) =>
    Object.entries(isJsonObject(sections) ? sections : {})
      .filter(([, values]) => isJsonObject(values))
      .map(([section, values]) => [`content/${page}/${section}`, values]),
  );
  return Object.fromEntries(entries);
}

export function fromSiteData(data: SiteData): SiteDataReading {
  const reading: SiteDataReading = { documents: {}, invalid: [], absent: [], broken: [] };
  for (const definition of documentsOf(contentOf(data))) {
    const found = definition.key
      .split('/')
      .reduce<Json | undefined>((at, step) => (isJsonObject(at) ? at[step] : at), data);
    const values = definition.key === contactForm.key ? formValues(found) : found;
    if (!isJsonObject(values)) {
      (values === undefined ? reading.absent : reading.invalid).push({ definition });
      continue;
    }
    reading.documents[definition.key] = values;
    const read = entriesOf(definition.fields, readDocument(definition, values));
    const shown = new Map(read.map(({ path, value }) => [path, value]));
    for (const { path, reason } of brokenRules(definition, readDocument(definition, values))) {
      reading.broken.push({ definition, entry: read.find((entry) => entry.path === path), reason });
    }
    for (const entry of entriesOf(definition.fields, values)) {
      if (entry.value === null) reading.absent.push({ definition, entry });
      else if (isInvalid(entry, shown.get(entry.path))) reading.invalid.push({ definition, entry });
    }
  }
  return reading;
}
