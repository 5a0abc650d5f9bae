import * as v from 'valibot';
import { noteQueuedMail } from './mail';
import { callAsUser } from './session';

// What the panel asks of the server about a person's own page.

const linkStateSchema = v.object({
  /** Null while no link works. */
  expires_at: v.nullable(v.string()),
  /** The record's contacts, as the server has them. */
  phone: v.string(),
  email: v.string(),
  /** The number of the person's owner. */
  whatsapp: v.nullable(v.string()),
});

export type LinkState = v.InferOutput<typeof linkStateSchema>;
export type Sharing = 'whatsapp' | 'email' | 'copied';

export function readLinkState(lead: string): Promise<LinkState> {
  return callAsUser('read_candidate_link', { lead }, linkStateSchema);
}

/** The live link's whole address. The contacts are read after it, so a correction in between ends this link. */
export async function prepareLink(lead: string): Promise<LinkState & { url: string }> {
  const path = await callAsUser('candidate_link', { lead }, v.string());
  return { ...(await readLinkState(lead)), url: location.origin + path };
}

/** Tells the timeline, and for `email` also sends it. */
export async function shareLink(lead: string, link: string, how: Sharing): Promise<void> {
  await callAsUser('share_candidate_link', { lead, link, how }, v.unknown());
  if (how === 'email') noteQueuedMail();
}

export function revokeLink(lead: string): Promise<unknown> {
  return callAsUser('revoke_candidate_link', { lead }, v.unknown());
}

/** `number` is digits with the country's code, or empty to remove it. */
export function saveWhatsapp(member: string, number: string): Promise<unknown> {
  return callAsUser('save_whatsapp', { member, number }, v.unknown());
}
