import { type ReactNode, useState } from 'react';
import { noticeVersion, privacyNotice } from '@/domain/content/privacy-notice';
import type { FormId, NewLead, LeadContext, LeadData } from '@/domain/leads/lead';
import type { Entries, Question } from '@/domain/leads/questions';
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

/** How the stand's forms differ from the site's. */
interface StandOptions extends Partial<Pick<AnswersFormProps, 'focused' | 'optIn'>> {
  /** It leaves some of the form's questions out, and may word the others its own way. */
  shorten: (questions: Question[]) => Question[];
  /** The answers to those that it leaves out. */
  given: LeadData;
  /** The contact that this visitor has just left. */
  follows?: string;
  /** Further questions, on the confirmation. */
  followUp?: (lead: NewLead) => ReactNode;
}

/** What a page or the stand may pass to either form. */
export interface CaptureOptions {
  /** On a shared tablet: no autofill, link, download or redirect, and the stand resets the form. */
  stand?: StandOptions;
  onCaptured?: (lead: NewLead) => void;
}

export interface Summary {
  summary?: string;
  caveat?: string;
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
  /** What the confirmation repeats of the request, and what it cannot promise yet. */
  summaryFor?: (entries: Entries) => Summary;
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
    stand,
    onCaptured,
    questionsFor,
    ...asking
  } = props;
  const notice = useDocument(privacyNotice);
  const [draft] = useState(() => (stand ? memoryDraft() : tabDraft(asking.name)));
  const submit = useSubmit(webhookUrl, Boolean(stand?.followUp));
  const [confirmed, setConfirmed] = useState<Confirmed & Summary>();
  const [repeating, setRepeating] = useState(false);
  const [failed, setFailed] = useState(false);

  async function send({ answers, entries, optIn, trapped }: FilledForm): Promise<boolean> {
    const context = {
      ...(!stand && visitorOrigin()),
      page_url: location.href.slice(0, MAX_URL_LENGTH),
      ...contextFor(entries),
      follows: stand?.follows,
      notice_version: noticeVersion(notice),
      marketing_opt_in: optIn,
      trap: trapped || undefined,
    };
    // Before the lead is stored, when a booking would count against its own slot.
    const summary = summaryFor?.(entries);
    const result = await submit({
      id: draft.idFor(entries),
      form_id: form,
      data: { ...stand?.given, ...answers },
      context,
      captured_at: new Date().toISOString(),
    }).catch(() => undefined);
    if (result) draft.clear();
    setConfirmed(result && { ...result, ...summary });
    setFailed(!result);
    if (result) onCaptured?.(result.lead);
    else notify({ ...failure, tone: 'danger' });
    return result !== undefined;
  }

  function startAgain(): void {
    setConfirmed(undefined);
    setRepeating(true);
  }

  if (confirmed) {
    return (
      <Outcome
        {...confirmed}
        success={success}
        redirectUrl={redirectUrl}
        stand={Boolean(stand)}
        actions={!stand && actions?.(confirmed.lead)}
      >
        {!confirmed.sentDirectly && stand?.followUp?.(confirmed.lead)}
        {!stand && !closed && (
          <Button variant="secondary" onClick={startAgain}>
            {againLabel}
          </Button>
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
          questionsFor={(entries) => stand?.shorten(questionsFor(entries)) ?? questionsFor(entries)}
          stand={Boolean(stand)}
          optIn={stand?.optIn}
          focused={stand?.focused ?? repeating}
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
