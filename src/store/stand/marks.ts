import type { NewLead } from '@/domain/capture/lead';
import type { Stand } from '../meta';

/**
 * A stand's tablet adds its own marks and a running number. A test takes no number, and nor does a
 * lead that was handed over, since another tablet may carry it too.
 */
export function withStandMarks(lead: NewLead, stand: Stand, number?: number): NewLead {
  const { test, handed_over, event_id } = lead.context;
  const fair = { event: stand.event, event_id: stand.eventId ?? event_id };
  const context = {
    ...lead.context,
    ...(!(handed_over && event_id) && fair),
    device_id: stand.deviceId,
    device_name: stand.deviceName,
    device_number: test || handed_over ? undefined : number,
    consultant: stand.consultant || undefined,
  };
  return { ...lead, context };
}

let lastRead: Stand | undefined;

/** Keeps the set-up in memory, where it outlasts a store that fails in the middle of a fair. */
export function rememberStand(stand: Stand | undefined): void {
  lastRead = stand;
}

/** For a lead that cannot be stored. It takes no running number, since the count cannot be stored either. */
export function withRememberedMarks(lead: NewLead): NewLead {
  return lastRead ? withStandMarks(lead, lastRead) : lead;
}
