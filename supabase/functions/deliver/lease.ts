// What `lease_deliveries` answers.
import type { Documents } from '../../../src/domain/mail/brand.ts';
import type { Mail, Setting } from '../../../src/domain/mail/content.ts';

/** A script may have stored any JSON in a lead. */
type Values = Record<string, unknown>;

/** Its `work`, `rating` and `revision` are its person's. */
export interface StoredLead {
  person_id: string;
  form_id: string;
  data: Values;
  context: Values;
  work: Values;
  rating: Values | null;
  /** What a source posted that has no field of its own. */
  source_note?: string | null;
  model_id: string | null;
  event_id: string | null;
  suspected_spam: boolean;
  captured_at: string;
  created_at: string;
  revision: number;
}

/** All that Meta is told. `lead_id` is its own id for the lead. */
export interface MetaStage {
  lead_id: string;
  stage: string;
  at: string;
}

export interface Delivery {
  id: string;
  event:
    | 'lead.created'
    | 'lead.updated'
    | 'lead.erased'
    | 'site.published'
    | 'test'
    | 'alert'
    | 'handed_on'
    | 'stage';
  lead_id: string | null;
  /** How many leads an alert stands for. */
  merged: number;
  queued_at: string;
  /** As it is now, and not as it was when the delivery was queued. */
  lead: StoredLead | null;
  /** A `stage` has this in place of its lead. */
  meta_stage?: MetaStage | null;
}

export interface WebhookLease {
  kind: 'webhook';
  url: string;
  /** Two for a day after a rotation. */
  secrets: string[];
  header: [name: string, value: string] | null;
  deliveries: Delivery[];
}

export interface PushLease {
  kind: 'push';
  url: string;
  keys: { p256dh: string; auth: string; site: string | null };
  vapid: { publicKey: string; privateKey: string };
  /** The `Authorization` header that a sender last signed for this push service, while it is fresh. */
  token: string | null;
  deliveries: Delivery[];
}

interface MetaLease {
  kind: 'meta';
  dataset: string;
  meta_token: string;
  deliveries: Delivery[];
}

export interface Smtp {
  host: string;
  port: number;
  /** From the start of the connection. Otherwise it is by STARTTLS. */
  tls: boolean;
  username: string;
  password: string | null;
  sender_address: string;
  sender_name: string;
  reply_to: string;
  site: string;
}

export type QueuedMail = Mail & { id: string; address: string };

export interface MailLease extends Omit<Setting, 'brand'> {
  kind: 'mail';
  /** Null until an admin has set one up. */
  smtp: Smtp | null;
  /** Those that hold the brand. */
  documents: Documents;
  deliveries: QueuedMail[];
}

export type Lease = WebhookLease | PushLease | MetaLease | MailLease;
