import type { Lead, LeadContext } from '../capture/lead';
import { TOUCH_FIELDS, type TouchField } from '../capture/origin';
import type { Language, Message } from '../language';
import type { Labels } from './labels';

export const ORIGIN = [
  'event',
  'device_name',
  'device_number',
  'consultant',
  'page_url',
  'utm_source',
  'utm_medium',
  'utm_campaign',
  'utm_term',
  'utm_content',
] as const;

export const CONSENT = ['notice_version', 'marketing_opt_in'] as const;

export const CLICK = ['gclid', 'fbclid', 'referrer', 'landing_page'] as const;
export const FIRST_TOUCH = TOUCH_FIELDS.map((field) => `first_${field}` as const);

type NamedField = (typeof ORIGIN | typeof CONSENT)[number] | TouchField;
type ContextField = NamedField | (typeof FIRST_TOUCH)[number];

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
  referrer: { pt: 'Site anterior', en: 'Referrer' },
  landing_page: { pt: 'Página de entrada', en: 'Landing page' },
  notice_version: { pt: 'Versão do aviso de privacidade', en: 'Privacy notice version' },
  marketing_opt_in: { pt: 'Aceitou receber marketing', en: 'Opted in to marketing' },
};

/** What an open lead shows of its origin. The first visit is left out if it was also the last. */
export function originFields({ context }: Lead): ContextField[] {
  const returned = TOUCH_FIELDS.some((field) => context[field] !== context[`first_${field}`]);
  return [...ORIGIN, ...CLICK, ...(returned ? FIRST_TOUCH : [])];
}

function labelOf(field: ContextField, language: Language): string {
  const name = NAMES[field.replace('first_', '') as NamedField][language];
  return field.startsWith('first_') ? `${FIRST_VISIT[language]}: ${name}` : name;
}

/** Labelled values of a lead's context, empty where it has none. */
export function describeContext(
  fields: readonly (ContextField & keyof LeadContext)[],
  labels: Labels,
): { label: string; value: (lead: Lead) => string }[] {
  return fields.map((field) => ({
    label: labelOf(field, labels.language),
    value: ({ context, event_id }) =>
      labels.value(field, (field === 'event' && event_id) || context[field]),
  }));
}
