import { use } from 'react';
import type { Submission } from '@/domain/leads/lead';
import { webhooksFor } from '@/domain/leads/webhook';
import { db } from '@/store/database';
import { captureSubmission } from '@/store/outbox/outbox';
import { withReopening } from '@/store/reopening';
import { DirectSendContext } from './direct-send';

export interface Confirmed {
  submission: Submission;
  /** It could not be stored here, and the server has it instead. */
  sentDirectly: boolean;
}

/** The one path of both forms. It rejects only when the submission is neither stored nor received. */
export function useSubmit(
  configuredWebhook: string,
): (submission: Submission) => Promise<Confirmed> {
  const sendDirect = use(DirectSendContext);

  return async (submission) => {
    const webhooks = webhooksFor(submission.form_id, configuredWebhook);
    const sentDirectly = await withReopening(db, () =>
      captureSubmission(db, submission, webhooks),
    ).then(
      () => false,
      () => sendDirect(submission, webhooks).then(() => true),
    );
    return { submission, sentDirectly };
  };
}
