import { useEffect } from 'react';
import { deviceStore as db } from '../database';
import type { OutboxLead } from '../records';
import { useLive } from '../use-live';
import { measureLead } from './measurement';
import { onDevice } from './web-storage';

/** The ids of the visitor's leads that had no receipt when the tags last ran. */
const ENTRY = 'vitrine:unmeasured';

const isVisitors = ({ context }: OutboxLead): boolean =>
  !context.trap && !context.device_id && !context.manual_source;

function measureReceived(leads: OutboxLead[], online: boolean): void {
  const awaited = onDevice.read(ENTRY)?.split(' ') ?? [];
  const waiting: string[] = [];
  for (const { id, receivedAt } of leads) {
    if (receivedAt === undefined) waiting.push(id);
    else if (awaited.includes(id) && online) measureLead(id);
    else if (awaited.includes(id)) waiting.push(id);
  }
  onDevice.write(ENTRY, waiting.join(' '));
}

/** Reports a lead whose receipt came after its page had closed, once, at the next visit. Use it only after a yes. */
export function useLateReceipts(online: boolean): void {
  const leads = useLive(() => db.captures.filter(isVisitors).toArray(), []);
  useEffect(() => {
    if (leads) measureReceived(leads, online);
  }, [leads, online]);
}
