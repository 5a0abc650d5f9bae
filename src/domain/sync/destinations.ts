import * as v from 'valibot';
import type { Message } from '../language';

export const EVENTS = ['lead.created', 'lead.updated', 'lead.erased', 'site.published'] as const;

export const healthSchema = v.picklist(['working', 'failing', 'stalled', 'disabled']);

export const destinationSchema = v.object({
  id: v.string(),
  kind: v.picklist(['webhook', 'meta']),
  name: v.string(),
  /** Meta's has this, and a webhook the next five. */
  dataset: v.nullable(v.string()),
  url: v.string(),
  events: v.array(v.picklist(EVENTS)),
  /** Null for every form. */
  form: v.nullable(v.string()),
  secret: v.string(),
  header_name: v.nullable(v.string()),
  health: healthSchema,
  waiting: v.number(),
  failed: v.number(),
  /** Where it has redirected posts to. `received` is null until an admin says what that means. */
  redirects: v.array(v.object({ host: v.string(), received: v.nullable(v.boolean()) })),
  delivered_at: v.nullable(v.string()),
});

const delivery = {
  event: v.picklist([...EVENTS, 'test', 'stage']),
  state: v.picklist(['waiting', 'retrying', 'unconfirmed', 'delivered', 'failed', 'skipped']),
  /** Its last attempt, or else when it was queued. */
  at: v.string(),
};

export const leadDeliverySchema = v.object({ ...delivery, name: v.string() });

export const logEntrySchema = v.object({
  ...delivery,
  id: v.string(),
  stage: v.nullable(v.string()),
  lead_id: v.nullable(v.string()),
  lead_name: v.nullable(v.string()),
  attempts: v.number(),
  next_at: v.nullable(v.string()),
  status: v.nullable(v.number()),
  error: v.nullable(v.string()),
  reply: v.nullable(v.string()),
});

/** A webhook that the server posts to, or a dataset of Meta's that it tells of each stage. */
export type Destination = v.InferOutput<typeof destinationSchema>;
export type LeadDelivery = v.InferOutput<typeof leadDeliverySchema>;
export type LogEntry = v.InferOutput<typeof logEntrySchema>;

export const EVENT_NAMES: Record<LogEntry['event'], Message> = {
  'lead.created': { pt: 'Lead novo', en: 'New lead' },
  'lead.updated': { pt: 'Lead alterado', en: 'Lead changed' },
  'lead.erased': { pt: 'Lead excluído', en: 'Lead erased' },
  'site.published': { pt: 'Site publicado', en: 'Site published' },
  test: { pt: 'Teste', en: 'Test' },
  stage: { pt: 'Etapa', en: 'Stage' },
};

export const DELIVERY_STATES = {
  waiting: { tone: 'neutral', label: { pt: 'Na fila', en: 'Queued' } },
  retrying: { tone: 'warning', label: { pt: 'Tentando de novo', en: 'Retrying' } },
  unconfirmed: { tone: 'warning', label: { pt: 'A confirmar', en: 'Unconfirmed' } },
  delivered: { tone: 'success', label: { pt: 'Entregue', en: 'Delivered' } },
  failed: { tone: 'danger', label: { pt: 'Falhou', en: 'Failed' } },
  skipped: { tone: 'neutral', label: { pt: 'Não enviado', en: 'Not sent' } },
} as const;

export function hasOpenQuestion({ redirects }: Destination): boolean {
  return redirects.some(({ received }) => received === null);
}

export function hasWaiting(deliveries: readonly { state: string }[]): boolean {
  return deliveries.some(({ state }) => state === 'waiting');
}
