import { webhookBody } from '@/domain/capture/webhook';
import { type OwedPost, owedPosts, settlePost } from '@/store/browser/owed-posts';
import { relayLeads } from '@/store/outbox/outbox';
import { SUPABASE } from '@/store/records';
import { withDeadline } from '@/store/reopening';
import type { Step, SyncContext } from '../context';
import { findErased } from './find-erased';

/**
 * Posts the leads that were sent directly. One that a webhook does not take moves to the outbox if
 * the store works by now, where it is counted and rescued like any other. Otherwise it stays owed.
 */
export function owedPostsStep({ db, backend }: SyncContext): Step {
  async function post(owed: OwedPost): Promise<void> {
    const { lead, url } = owed;
    await backend.postWebhook(url, webhookBody(lead)).catch(() =>
      // The server has it already. Sending it again gives the outbox its receipt.
      withDeadline(relayLeads(db, [{ item: lead, destinations: [SUPABASE, url] }])),
    );
    settlePost(owed);
  }

  return async () => {
    const owed = owedPosts();
    // Someone may be erased while their post waits. If the server cannot say, it is posted.
    const ids = owed.map(({ lead }) => lead.id);
    const erased = await findErased(backend, ids).catch(() => new Set());
    const results = await Promise.allSettled(
      owed.map((next) => (erased.has(next.lead.id) ? settlePost(next) : post(next))),
    );
    const failed = results.find((result) => result.status === 'rejected');
    if (failed) throw failed.reason;
    return false;
  };
}
