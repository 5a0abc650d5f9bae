import { type ReactNode, useState } from 'react';
import { noticeVersion, privacyNotice } from '@/domain/content/privacy-notice';
import type { FormId, NewLead, LeadContext } from '@/domain/leads/lead';
import type { Entries } from '@/domain/leads/questions';
import { memoryDraft, tabDraft } from '@/store/browser/form-drafts';
import { visitorOrigin } from '@/store/browser/origin';
import { useDocument } from '@/store/documents/use-document';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { notify } from '@/ui/toast';
import { AnswersForm, type AnswersFormProps, type FilledForm } from './answers-form';
import { EarlierNotice } from './earlier-notice';
import { Outcome } from './outcome';
import { type Confirmed, useSubmit } from './use-submit';

const MAX_URL_LENGTH = 1500;

/** What a page or the stand may pass to either form. */
export interface CaptureOptions {
  /** On a shared tablet: no autofill, link, download or redirect, and the stand resets the form. */
  stand?: boolean;
  onCaptured?: (id: string) => void;
}

interface Message {
  title: string;
  description: string;
}

interface CaptureFlowProps
  extends
    CaptureOptions,
    Pick<AnswersFormProps, 'name' | 'questionsFor' | 'refusalFor' | 'submitLabel' | 'busyLabel'> {
  form: FormId;
  webhookUrl: string;
  redirectUrl?: string;
  /** What this form adds to the context: its fair, and the lasting ids of what was chosen. */
  contextFor: (entries: Entries) => LeadContext;
  /** What the confirmation repeats of the request. */
  summaryFor?: (entries: Entries) => string;
  /** Shown in the form's place while it takes no more leads. A confirmation stays. */
  closed?: ReactNode;
  success: Message;
  failure: Message;
  againLabel: string;
  /** Further actions on the confirmation. */
  actions?: (lead: NewLead) => ReactNode;
}

/** A form, then its confirmation. If nothing could be stored or sent, the form stays as typed. */
export function CaptureFlow(props: CaptureFlowProps): ReactNode {
  const {
    form,
    webhookUrl,
    redirectUrl,
    contextFor,
    summaryFor,
    closed,
    success,
    failure,
    againLabel,
    actions,
    stand = false,
    onCaptured,
    ...asking
  } = props;
  const notice = useDocument(privacyNotice);
  const [draft] = useState(() => (stand ? memoryDraft() : tabDraft(asking.name)));
  const submit = useSubmit(webhookUrl);
  const [confirmed, setConfirmed] = useState<Confirmed & { summary?: string }>();
  const [repeating, setRepeating] = useState(false);
  const [failed, setFailed] = useState(false);

  async function send({ answers, entries, optIn, trapped }: FilledForm): Promise<boolean> {
    const context = {
      ...(!stand && visitorOrigin()),
      page_url: location.href.slice(0, MAX_URL_LENGTH),
      ...contextFor(entries),
      notice_version: noticeVersion(notice),
      marketing_opt_in: optIn,
      trap: trapped || undefined,
    };
    const result = await submit({
      id: draft.idFor(entries),
      form_id: form,
      data: answers,
      context,
      captured_at: new Date().toISOString(),
    }).catch(() => undefined);
    if (result) draft.clear();
    setConfirmed(result && { ...result, summary: summaryFor?.(entries) });
    setFailed(!result);
    if (result) onCaptured?.(result.lead.id);
    else notify({ ...failure, tone: 'danger' });
    return result !== undefined;
  }

  function startAgain(): void {
    setConfirmed(undefined);
    setRepeating(true);
  }

  if (confirmed) {
    return (
      <Outcome {...confirmed} success={success} redirectUrl={redirectUrl} stand={stand}>
        {!stand && (
          <>
            {actions?.(confirmed.lead)}
            {!closed && (
              <Button variant="secondary" onClick={startAgain}>
                {againLabel}
              </Button>
            )}
          </>
        )}
      </Outcome>
    );
  }
  return (
    <>
      {!stand && <EarlierNotice />}
      {closed || (
        <AnswersForm
          {...asking}
          draft={draft}
          stand={stand}
          focused={repeating}
          onFilled={send}
          failure={
            failed && (
              <Notice tone="danger">
                Não foi possível guardar nem enviar seus dados. O que você digitou continua aqui:
                verifique a conexão e tente de novo.
              </Notice>
            )
          }
        />
      )}
    </>
  );
}
