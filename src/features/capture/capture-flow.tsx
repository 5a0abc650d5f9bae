import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { webhooksFor } from '@/deployment';
import type { FormSetup } from '@/domain/capture/form-setup';
import type { FormId, NewLead, LeadContext, LeadData } from '@/domain/capture/lead';
import type { Entries, Question } from '@/domain/capture/questions';
import type { AskedSlot } from '@/domain/capture/slots';
import { memoryDraft, tabDraft } from '@/store/browser/form-drafts';
import { visitorOrigin } from '@/store/browser/origin';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { dismissToast, notify } from '@/ui/toast';
import { useOptionalModule } from '@/ui/use-optional-module';
import { AnswersForm, type AnswersFormProps, type FilledForm } from './answers-form';
import { Confirmation } from './confirmation';
import type * as Earlier from './earlier-leads';
import type * as Next from './next-steps';
import type { ShownFair } from './setback';
import { type Confirmed, useSubmit } from './use-submit';

const MAX_URL_LENGTH = 1500;

const loadEarlier = (): Promise<typeof Earlier> => import('./earlier-leads');
const loadNext = (): Promise<typeof Next> => import('./next-steps');

/** How the stand's forms differ from the site's. */
interface StandOptions extends Partial<Pick<AnswersFormProps, 'focused' | 'optIn'>> {
  /** It leaves some of the form's questions out, and may word the others its own way. */
  shorten: (questions: Question[]) => Question[];
  /** The answers to those that it leaves out. */
  given: LeadData;
  /** The contact or booking that this visitor has just left. */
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

interface CaptureFlowProps
  extends
    CaptureOptions,
    Pick<AnswersFormProps, 'name' | 'questionsFor' | 'refusalFor' | 'busyLabel'> {
  form: FormId;
  setup: FormSetup;
  redirectUrl?: string;
  /** What this form adds to the context: its fair, and the lasting ids of what was chosen. */
  contextFor: (entries: Entries) => LeadContext;
  /** The booking form's fair, and the slot that its entries ask for. */
  fair?: ShownFair;
  slotFor?: (entries: Entries, data: LeadData) => AskedSlot;
  /** Shown above the form. */
  notice?: ReactNode;
  /** Shown in the form's place while it takes no more leads. A confirmation stays. */
  closed?: ReactNode;
  successTitle: string;
  failure: { title: string; description: string };
  againLabel: string;
}

/** A form, then its confirmation. If nothing could be stored or sent, the form stays as typed. */
export function CaptureFlow(props: CaptureFlowProps): ReactNode {
  const {
    form,
    setup,
    redirectUrl,
    contextFor,
    fair,
    slotFor,
    notice,
    closed,
    successTitle,
    failure,
    againLabel,
    stand,
    onCaptured,
    questionsFor,
    ...asking
  } = props;
  const [draft] = useState(() => (stand ? memoryDraft() : tabDraft(form, asking.name)));
  const submit = useSubmit(webhooksFor(form, setup.webhookUrl), Boolean(stand?.followUp));
  const [confirmed, setConfirmed] = useState<Confirmed>();
  const [repeating, setRepeating] = useState(false);
  const earlier = useOptionalModule(loadEarlier, !stand);
  const next = useOptionalModule(loadNext, !stand);
  const [failed, setFailed] = useState(false);

  async function send({ answers, entries, optIn, trapped }: FilledForm): Promise<boolean> {
    const context = {
      ...(!stand && visitorOrigin()),
      page_url: location.href.slice(0, MAX_URL_LENGTH),
      ...contextFor(entries),
      follows: stand?.follows,
      notice_version: setup.privacy.version,
      marketing_opt_in: optIn,
      trap: trapped || undefined,
    };
    const lead = {
      id: draft.idFor(entries),
      form_id: form,
      data: { ...stand?.given, ...answers },
      context,
      captured_at: new Date().toISOString(),
    };
    const result = await submit(lead, slotFor?.(entries, lead.data)).catch(() => undefined);
    // At once, ahead of everything else that the write has woken.
    flushSync(() => {
      setConfirmed(result);
      setFailed(!result);
    });
    if (result) {
      if (failed) dismissToast();
      draft.finish(entries);
      onCaptured?.(lead);
    } else notify({ ...failure, tone: 'danger' });
    return result !== undefined;
  }

  function startAgain(): void {
    setConfirmed(undefined);
    setRepeating(true);
  }

  if (confirmed) {
    return (
      <Confirmation
        {...confirmed}
        success={{ title: successTitle, description: setup.successMessage }}
        answerTime={setup.next.answerTime}
        stand={Boolean(stand)}
        fair={fair}
      >
        {!confirmed.sentDirectly && stand?.followUp?.(confirmed.lead)}
        {next && (
          <next.NextSteps {...confirmed} next={setup.next} fair={fair} redirectUrl={redirectUrl} />
        )}
        {!stand && !closed && (
          <Button variant="secondary" onClick={startAgain}>
            {againLabel}
          </Button>
        )}
      </Confirmation>
    );
  }
  return (
    <>
      {!stand && (
        <div aria-live="polite" className="grid gap-2 not-empty:mb-5">
          {earlier && <earlier.AboveForm fair={fair} />}
        </div>
      )}
      {!closed && notice}
      {closed || (
        <AnswersForm
          {...asking}
          setup={setup}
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
