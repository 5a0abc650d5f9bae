import { dequal } from 'dequal';
import { use, useRef } from 'react';
import type {
  FormId,
  Submission,
  SubmissionContext,
  SubmissionData,
} from '@/domain/submissions/submission';
import { webhooksFor } from '@/domain/submissions/webhook';
import { newId } from '@/domain/uuid';
import { db } from '@/store/database';
import { captureSubmission } from '@/store/outbox';
import { withReopening } from '@/store/reopening';
import { DirectSendContext } from './direct-send';

export interface Confirmed {
  submission: Submission;
  /** It could not be stored here, and the server has it instead. */
  sentDirectly: boolean;
}

type Submit = (data: SubmissionData, context: SubmissionContext) => Promise<Confirmed>;

/** The one path of both forms. It rejects only when the submission is neither stored nor received. */
export function useSubmit(form: FormId, configuredWebhook: string): Submit {
  const sendDirect = use(DirectSendContext);
  const failed = useRef<Submission>(undefined);

  return async (data, context) => {
    // An attempt that seemed to fail may have got through, so trying again keeps its id.
    const repeated = dequal([failed.current?.data, failed.current?.context], [data, context]);
    const submission = (repeated && failed.current) || {
      id: newId(),
      form_id: form,
      data,
      context,
      captured_at: new Date().toISOString(),
    };
    const webhooks = webhooksFor(form, configuredWebhook);
    failed.current = submission;
    const sentDirectly = await withReopening(db, () =>
      captureSubmission(db, submission, webhooks),
    ).then(
      () => false,
      () => sendDirect(submission, webhooks).then(() => true),
    );
    failed.current = undefined;
    return { submission, sentDirectly };
  };
}
