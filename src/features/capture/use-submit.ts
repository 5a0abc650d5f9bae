import { dequal } from 'dequal';
import { use } from 'react';
import type {
  FormId,
  Submission,
  SubmissionContext,
  SubmissionData,
} from '@/domain/submissions/submission';
import { webhooksFor } from '@/domain/submissions/webhook';
import { newId } from '@/domain/uuid';
import { db } from '@/store/database';
import type { DraftSlot } from '@/store/form-drafts';
import { captureSubmission } from '@/store/outbox';
import { withReopening } from '@/store/reopening';
import { DirectSendContext } from './direct-send';

export interface Confirmed {
  submission: Submission;
  /** It could not be stored here, and the server has it instead. */
  sentDirectly: boolean;
}

type Submit = (data: SubmissionData, context: SubmissionContext) => Promise<Confirmed>;

/** The same answers and the same consent, whichever page they are sent from. */
function isRepeat(attempt: Submission, { data, context }: Submission): boolean {
  return dequal([attempt.data, attempt.context.marketing_opt_in], [data, context.marketing_opt_in]);
}

/** The one path of both forms. It rejects only when the submission is neither stored nor received. */
export function useSubmit(form: FormId, configuredWebhook: string, draft: DraftSlot): Submit {
  const sendDirect = use(DirectSendContext);

  return async (data, context) => {
    const fresh = {
      id: newId(),
      form_id: form,
      data,
      context,
      captured_at: new Date().toISOString(),
    };
    // An attempt that seemed to fail may have got through, so trying again keeps its id.
    const { attempt } = draft.read();
    const submission = attempt && isRepeat(attempt, fresh) ? attempt : fresh;
    const webhooks = webhooksFor(form, configuredWebhook);
    draft.update({ attempt: submission });
    const sentDirectly = await withReopening(db, () =>
      captureSubmission(db, submission, webhooks),
    ).then(
      () => false,
      () => sendDirect(submission, webhooks).then(() => true),
    );
    draft.clear();
    return { submission, sentDirectly };
  };
}
