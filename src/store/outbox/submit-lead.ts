import { create } from 'zustand';
import { webhooksFor } from '@/deployment';
import type { NewLead } from '@/domain/capture/lead';
import type { Received } from '@/domain/capture/receipt';
import { wholeLead } from '@/domain/capture/whole-lead';
import type { OutboxLead } from '../records';
import { forgetKeptLead, hasBegunForm, readKeptLeads } from './kept-leads';
import { queueLead } from './queue-lead';

/** Sends a lead without storing it, and resolves only on the server's receipt. */
export type DirectSend = (lead: NewLead, webhooks: readonly string[]) => Promise<Received>;

/** The server's answer for each lead that could not be stored here and was sent instead. */
export const useSentDirectly = create<Partial<Record<string, Received>>>(() => ({}));

/** The one path of every form's lead. It rejects only when the lead is neither stored nor received. */
export async function submitLead(
  lead: NewLead,
  marks: Pick<OutboxLead, 'slot' | 'openUntil'>,
  webhookUrl: string,
  sendDirect: DirectSend,
): Promise<void> {
  const webhooks = webhooksFor(lead.form_id, webhookUrl);
  await queueLead({ ...lead, ...marks }, webhooks).catch(async () =>
    useSentDirectly.setState({ [lead.id]: await sendDirect(lead, webhooks) }),
  );
}

/** Submits what the site's forms have kept, in the order taken. It is safe to run twice. */
export async function submitKeptLeads(sendDirect: DirectSend): Promise<void> {
  if (!(await hasBegunForm().catch(() => false))) return;
  const waiting = await readKeptLeads();
  waiting.sort((a, b) => a.lead.captured_at.localeCompare(b.lead.captured_at));
  for (const kept of waiting) {
    await submitLead(wholeLead(kept), { slot: kept.slot }, kept.webhookUrl, sendDirect);
    await forgetKeptLead(kept);
  }
}
