import type { Lead, LeadContext } from '@/domain/leads/lead';
import { catalogue } from '@/ui/language';
import type { Labels } from './use-labels';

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

type ContextField = (typeof ORIGIN | typeof CONSENT)[number];

const NAMES = catalogue<Record<ContextField, string>>({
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
    notice_version: 'Privacy notice version',
    marketing_opt_in: 'Opted in to marketing',
  },
});

/** Labelled values of a lead's context, empty where it has none. */
export function describeContext(
  fields: readonly (ContextField & keyof LeadContext)[],
  labels: Labels,
): { label: string; value: (lead: Lead) => string }[] {
  return fields.map((field) => ({
    label: NAMES[labels.language][field],
    value: ({ context, event_id }) =>
      labels.value(field, (field === 'event' && event_id) || context[field]),
  }));
}
