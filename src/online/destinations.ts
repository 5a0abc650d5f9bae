import * as v from 'valibot';
import {
  type Destination,
  destinationSchema,
  type LeadDelivery,
  leadDeliverySchema,
  type LogEntry,
  logEntrySchema,
} from '@/domain/sync/destinations';
import { callAsUser } from './session';

export function listDestinations(): Promise<Destination[]> {
  return callAsUser('list_destinations', {}, v.array(destinationSchema));
}

/** An empty `form` or `header_name` means none, and an empty `header_value` or `token` keeps the stored one. */
export type DestinationFields = Pick<Destination, 'kind' | 'name' | 'url' | 'events'> &
  Record<'form' | 'header_name' | 'header_value' | 'dataset' | 'token', string>;

/** Gives its id. With no `id`, it adds one. */
export async function saveDestination(fields: DestinationFields, id?: string): Promise<string> {
  const { kind, name, dataset, token, header_value, ...webhook } = fields;
  const named = { name, destination: id ?? null };
  const reply = v.object({ id: v.string() });
  const saved =
    kind === 'meta'
      ? callAsUser('save_meta_destination', { ...named, dataset, token: token || null }, reply)
      : callAsUser(
          'save_destination',
          { ...named, ...webhook, header_value: header_value || null, only_new: !id },
          reply,
        );
  return (await saved).id;
}

export function commandDestination(
  command: 'remove_destination' | 'rotate_secret' | 'test_destination',
  destination: string,
): Promise<unknown> {
  return callAsUser(command, { destination }, v.unknown());
}

/** One delivery, or with none, all that have failed. It turns the destination on. */
export function resendDeliveries(destination: string, delivery?: string): Promise<unknown> {
  return callAsUser('resend_deliveries', { destination, delivery: delivery ?? null }, v.unknown());
}

/** Says whether a redirect to `host` means that the destination has stored the post. */
export function answerRedirect(
  destination: string,
  host: string,
  received: boolean,
): Promise<unknown> {
  return callAsUser('answer_redirect', { destination, host, received }, v.unknown());
}

export function readDeliveryLog(destination: string, failed_only: boolean): Promise<LogEntry[]> {
  return callAsUser('read_delivery_log', { destination, failed_only }, v.array(logEntrySchema));
}

export function readLeadDeliveries(lead: string): Promise<LeadDelivery[]> {
  return callAsUser('read_lead_deliveries', { lead }, v.array(leadDeliverySchema));
}
