import type { NewLead } from '@/domain/capture/lead';
import { type Received, receivedAs } from '@/domain/capture/receipt';
import { withE164 } from '@/domain/formats/phone';
import { deployedBackend } from '@/remote/backend';
import { owePosts } from '@/store/browser/owed-posts';
import { withRememberedMarks } from '@/store/stand/marks';
import { postOwed } from './owed-lane';

/** The last resort on a device whose store does not work. It resolves only on the server's receipt. */
export async function sendDirect(lead: NewLead, webhooks: readonly string[]): Promise<Received> {
  const item = { ...withRememberedMarks(lead), data: withE164(lead.data) };
  const receipt = (await deployedBackend().submit([item])).find(({ id }) => id === item.id);
  if (receipt?.status !== 'received') throw new Error('The server gave no receipt');
  owePosts(item, webhooks);
  postOwed();
  return receivedAs(receipt);
}
