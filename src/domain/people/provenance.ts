import type { Activity, Lead, LeadContext } from '../capture/lead';
import { CLICK_IDS, TOUCH_FIELDS, type TouchField, UTM } from '../capture/touch-fields';
import type { Language, Message } from '../language';
import type { Labels } from './labels';
import { leadsOf, type Person } from './person';
import { textOf } from './summary';

export const ORIGIN = [
  'event',
  'device_name',
  'device_number',
  'consultant',
  'page_url',
  ...UTM,
] as const;

export const CONSENT = ['notice_version', 'marketing_opt_in'] as const;

const first = <Field extends TouchField>(field: Field) => `first_${field}` as const;

// The export's columns never move, so it has the fields of a touch in three groups.
export const CLICK = ['gclid', 'fbclid', 'referrer', 'landing_page'] as const;
export const FIRST_TOUCH = [...UTM, ...CLICK].map(first);
const OTHER_CLICKS = CLICK_IDS.filter((id) => id !== 'gclid' && id !== 'fbclid');
export const OTHER_IDS = [...OTHER_CLICKS, 'meta_lead_id' as const, ...OTHER_CLICKS.map(first)];

type NamedField = (typeof ORIGIN | typeof CONSENT)[number] | TouchField | 'meta_lead_id';
type ContextField = NamedField | `first_${TouchField}`;

const FIRST_VISIT = { pt: 'Primeira visita', en: 'First visit' };

const NAMES: Record<NamedField, Message> = {
  event: { pt: 'Evento', en: 'Event' },
  device_name: { pt: 'Tablet', en: 'Tablet' },
  device_number: { pt: 'Número no tablet', en: 'Number on the tablet' },
  consultant: { pt: 'Consultor no estande', en: 'Consultant at the stand' },
  page_url: { pt: 'Página', en: 'Page' },
  utm_source: { pt: 'Origem (UTM)', en: 'Source (UTM)' },
  utm_medium: { pt: 'Mídia (UTM)', en: 'Medium (UTM)' },
  utm_campaign: { pt: 'Campanha (UTM)', en: 'Campaign (UTM)' },
  utm_term: { pt: 'Termo (UTM)', en: 'Term (UTM)' },
  utm_content: { pt: 'Conteúdo (UTM)', en: 'Content (UTM)' },
  gclid: { pt: 'Clique do Google (gclid)', en: 'Google click (gclid)' },
  fbclid: { pt: 'Clique da Meta (fbclid)', en: 'Meta click (fbclid)' },
  wbraid: { pt: 'Clique do Google (wbraid)', en: 'Google click (wbraid)' },
  gbraid: { pt: 'Clique do Google (gbraid)', en: 'Google click (gbraid)' },
  ttclid: { pt: 'Clique do TikTok (ttclid)', en: 'TikTok click (ttclid)' },
  li_fat_id: { pt: 'Clique do LinkedIn (li_fat_id)', en: 'LinkedIn click (li_fat_id)' },
  msclkid: { pt: 'Clique da Microsoft (msclkid)', en: 'Microsoft click (msclkid)' },
  twclid: { pt: 'Clique do X (twclid)', en: 'X click (twclid)' },
  meta_lead_id: { pt: 'ID do lead na Meta', en: 'Meta lead ID' },
  referrer: { pt: 'Site anterior', en: 'Referrer' },
  landing_page: { pt: 'Página de entrada', en: 'Landing page' },
  notice_version: { pt: 'Versão do aviso de privacidade', en: 'Privacy notice version' },
  marketing_opt_in: { pt: 'Aceitou receber marketing', en: 'Opted in to marketing' },
};

/** What an open lead shows of its origin. The first visit is left out if it was also the last. */
export function originFields({ context }: Pick<Lead, 'context'>): ContextField[] {
  const returned = TOUCH_FIELDS.some((field) => context[field] !== context[first(field)]);
  const last = [...ORIGIN, ...CLICK_IDS, 'meta_lead_id', 'referrer', 'landing_page'] as const;
  return [...last, ...(returned ? TOUCH_FIELDS.map(first) : [])];
}

export function contextLabel(field: ContextField, language: Language): string {
  const name = NAMES[field.replace('first_', '') as NamedField][language];
  return field.startsWith('first_') ? `${FIRST_VISIT[language]}: ${name}` : name;
}

/** Labelled values of a lead's context, empty where it has none. */
export function describeContext(
  fields: readonly (ContextField & keyof LeadContext)[],
  labels: Labels,
): { label: string; value: (lead: Lead) => string }[] {
  return fields.map((field) => ({
    label: contextLabel(field, labels.language),
    value: ({ context, event_id }) =>
      labels.value(field, (field === 'event' && event_id) || context[field]),
  }));
}

/** The name of the source that posted a lead, or else nothing. Anyone's form can claim one, so the server's word decides. */
export function posterOf({ came_by, context }: Lead): string {
  const isPosted = came_by === 'source' || (came_by === 'restore' && context.source_id);
  return isPosted ? textOf(context.source_name) : '';
}

/** The source whose post a note came in, or else nothing. */
export function posterOfNote(person: Person, { lead_id, data }: Activity): string {
  const lead = leadsOf<Lead>(person).find(({ id }) => id === lead_id) ?? person;
  return data.imported ? posterOf(lead) : '';
}
