import type { Labels } from '@/store/leads/use-labels';
import { catalogue } from '@/ui/language';
import type { Lead, LeadContext } from '../capture/lead';
import { TOUCH_FIELDS, type TouchField } from '../capture/origin';
import type { Language } from '../language';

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

const NAMES = catalogue<Record<NamedField, string>>({
  pt: {
    event: 'Evento',
    device_name: 'Tablet',
    device_number: 'Número no tablet',
    consultant: 'Consultor no estande',
    page_url: 'Página',
    utm_source: 'Origem (UTM)',
    utm_medium: 'Mídia (UTM)',
    utm_campaign: 'Campanha (UTM)',
    utm_term: 'Termo (UTM)',
    utm_content: 'Conteúdo (UTM)',
    gclid: 'Clique do Google (gclid)',
    fbclid: 'Clique da Meta (fbclid)',
    referrer: 'Site anterior',
    landing_page: 'Página de entrada',
    notice_version: 'Versão do aviso de privacidade',
    marketing_opt_in: 'Aceitou receber marketing',
  },
  en: {
    event: 'Event',
    device_name: 'Tablet',
    device_number: 'Number on the tablet',
    consultant: 'Consultant at the stand',
    page_url: 'Page',
    utm_source: 'Source (UTM)',
    utm_medium: 'Medium (UTM)',
    utm_campaign: 'Campaign (UTM)',
    utm_term: 'Term (UTM)',
    utm_content: 'Content (UTM)',
    gclid: 'Google click (gclid)',
    fbclid: 'Meta click (fbclid)',
    referrer: 'Referrer',
    landing_page: 'Landing page',
    notice_version: 'Privacy notice version',
    marketing_opt_in: 'Opted in to marketing',
  },
});

/** What an open lead shows of its origin. The first visit is left out if it was also the last. */
export function originFields({ context }: Lead): ContextField[] {
  const returned = TOUCH_FIELDS.some((field) => context[field] !== context[`first_${field}`]);
  return [...ORIGIN, ...CLICK, ...(returned ? FIRST_TOUCH : [])];
}

function labelOf(field: ContextField, language: Language): string {
  const name = NAMES[language][field.replace('first_', '') as NamedField];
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
