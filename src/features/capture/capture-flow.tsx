import { type ReactNode, useState } from 'react';
import { noticeVersion, privacyNotice } from '@/domain/documents/privacy-notice';
import type { FormId, Submission } from '@/domain/submissions/submission';
import { landingCampaign } from '@/store/campaign';
import { useDocument } from '@/store/use-document';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { notify } from '@/ui/toast';
import { AnswersForm, type AnswersFormProps, type FilledForm } from './answers-form';
import { Outcome } from './outcome';
import { UnsentNotice } from './unsent-notice';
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
  extends CaptureOptions, Omit<AnswersFormProps, 'stand' | 'focused' | 'failure' | 'onFilled'> {
  form: FormId;
  webhookUrl: string;
  redirectUrl?: string;
  /** The slug of the fair that the form belongs to. */
  event?: string;
  success: Message;
  failure: Message;
  againLabel: string;
  /** Further actions on the confirmation. */
  actions?: (submission: Submission) => ReactNode;
}

/** A form, then its confirmation. If nothing could be stored or sent, the form stays as typed. */
export function CaptureFlow(props: CaptureFlowProps): ReactNode {
  const {
    form,
    webhookUrl,
    redirectUrl,
    event,
    success,
    failure,
    againLabel,
    actions,
    stand = false,
    onCaptured,
    ...asking
  } = props;
  const notice = useDocument(privacyNotice);
  const submit = useSubmit(form, webhookUrl);
  const [confirmed, setConfirmed] = useState<Confirmed>();
  const [repeating, setRepeating] = useState(false);
  const [failed, setFailed] = useState(false);

  async function send({ answers, optIn, trapped }: FilledForm): Promise<boolean> {
    const result = await submit(answers, {
      ...(!stand && landingCampaign()),
      page_url: location.href.slice(0, MAX_URL_LENGTH),
      event,
      notice_version: noticeVersion(notice),
      marketing_opt_in: optIn,
      trap: trapped || undefined,
    }).catch(() => undefined);
    setConfirmed(result);
    setFailed(!result);
    if (result) onCaptured?.(result.submission.id);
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
            {actions?.(confirmed.submission)}
            <Button variant="secondary" onClick={startAgain}>
              {againLabel}
            </Button>
          </>
        )}
      </Outcome>
    );
  }
  return (
    <>
      {!stand && <UnsentNotice />}
      <AnswersForm
        {...asking}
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
    </>
  );
}
