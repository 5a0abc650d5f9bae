import type { OutgoingLead } from '@/domain/capture/lead';
import type { ReceiptMarks } from '@/domain/capture/receipt';
import type { AskedSlot } from '@/domain/capture/slots';
import type { Failure } from '@/domain/sync/failure';

/** The one destination that is not a webhook's URL. */
export const SUPABASE = 'supabase';

/**
 * How long webhooks wait for a visitor's answers unless the kiosk renews the wait. It is well over
 * the 15 seconds for which an untouched confirmation offers them, so a tablet that slept has ended the visit.
 */
export const ANSWERING_MS = 30_000;

/**
 * A lead made on this device. Once every destination has it, only a stub for the counts remains:
 * `data`, the rating's note and the page it came from are removed.
 */
export type OutboxLead = OutgoingLead &
  ReceiptMarks & {
    /** Counts up in the order that this device got its leads, whatever its clock says. A stub has none. */
    position?: number;
    /** When the server's receipt arrived. Nothing else may be shown as "received". */
    receivedAt?: number;
    /** What a booking asked for, to show its visitor when they come back. It is never sent. */
    slot?: AskedSlot;
    /** Its visitor may yet add an answer, so webhooks wait until then. */
    openUntil?: number;
    /** A downloaded lead, here only to be posted to a webhook again. It leaves with the downloads. */
    resent?: boolean;
  };

/** A destination that does not have a lead yet. The row is deleted when it does. */
export interface Delivery {
  id: string;
  destination: string;
  state: 'pending' | 'rejected';
  attempts: number;
  /** How often it failed by itself while the server was answering. */
  strikes?: number;
  failure?: Failure;
  /** When rejected, the server's reason. */
  reason?: string;
}

/** A picture waiting to be put in Storage. */
export interface Upload {
  /** Its public address, known before it is sent so that documents can use it at once. */
  url: string;
  path: string;
  /** Not a Blob, which Safari cannot always keep in IndexedDB. */
  bytes: ArrayBuffer;
  type: string;
  state: 'pending' | 'rejected';
  reason?: string;
}

/** The summaries of the people in one range of revisions. */
export interface SummaryPage {
  number: number;
  /** New at every write, so that a reader can keep the pages that did not change. */
  stamp: string;
  /** An array of `PersonSummary`: parsing JSON is quicker than IndexedDB's own cloning. */
  json: string;
}
