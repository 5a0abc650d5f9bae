import { type ReactNode, use, useEffectEvent, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { formIdOf, formNameOf, leadOf } from '@/domain/capture/filled-form';
import type { PageFormSetup } from '@/domain/capture/form-setup';
import type { NewLead, LeadData } from '@/domain/capture/lead';
import type { Entries, Question } from '@/domain/capture/questions';
import type { AskedSlot } from '@/domain/capture/slots';
import { wholeLead } from '@/domain/capture/whole-lead';
import { memoryDraft, tabDraft } from '@/store/browser/form-drafts';
import { readTrail } from '@/store/browser/trail';
import { submitLead, useSentDirectly } from '@/store/outbox/submit-lead';
import { ANSWERING_MS } from '@/store/records';
import { Button } from '@/ui/button';
import { dismissToast, notify } from '@/ui/toast';
import { AnswersForm, type AnswersFormProps } from './answers-form';
import { Confirmation, type Confirmed } from './confirmation';
import { DirectSendContext } from './direct-send';
import { AboveForm } from './earlier-leads';
import type { EarlySubmit } from './early/early-form';
import { NextSteps } from './next-steps';
import { NotStored } from './not-stored';
import type { ShownFair } from './setback';

/** How the stand's forms differ from the site's. */
interface StandOptions extends Partial<Pick<AnswersFormProps, 'focused'>> {
  /** It leaves some of the form's questions out, and may word the others its own way. */
  shorten: (questions: Question[]) => Question[];
  /** The answers to those that it leaves out. */
  given: LeadData;
  /** The contact or booking that this visitor has just left. */
  follows?: string;
  /** The choice that its visitor has just made under the privacy notice, which is not asked again. */
  optIn?: boolean;
  /** Further questions, on the confirmation. */
  followUp?: (lead: NewLead) => ReactNode;
}

/** What a page or the stand may pass to either form. */
export interface CaptureOptions {
  /** On a shared tablet: no autofill, link, download or redirect, and the stand resets the form. */
  stand?: StandOptions;
  /** What became of a submit made before this code had run. */
  early?: EarlySubmit;
  onCaptured?: (lead: NewLead) => void;
}

interface CaptureFlowProps
  extends CaptureOptions, Pick<AnswersFormProps, 'questionsFor' | 'busyLabel'> {
  setup: PageFormSetup;
  redirectUrl?: string;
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
export function CaptureFlow({
  setup,
  questionsFor,
  redirectUrl,
  fair,
  slotFor,
  notice,
  closed,
  busyLabel,
  successTitle,
  failure,
  againLabel,
  stand,
  early,
  onCaptured,
}: CaptureFlowProps): ReactNode {
  const [draft] = useState(() =>
    stand ? memoryDraft() : tabDraft(formIdOf(setup), formNameOf(setup)),
  );
  const sendDirect = use(DirectSendContext);
  const [confirmed, setConfirmed] = useState<Confirmed>();
  const [repeating, setRepeating] = useState(false);
  const [failed, setFailed] = useState(false);
  const sentDirectly = useSentDirectly((answers) => confirmed && answers[confirmed.lead.id]);

  // The page's start submits a lead that the page kept, so here it only needs showing.
  const takeOver = useEffectEvent(() => {
    setFailed(early === 'failed');
    if (typeof early !== 'object') return;
    const lead = wholeLead(early);
    setConfirmed({ lead, slot: early.slot, shown: true });
    draft.finish(JSON.parse(early.attempt[1]));
    onCaptured?.(lead);
  });
  // oxlint-disable-next-line react/set-state-in-effect -- The first render must match the prerendered form.
  useLayoutEffect(() => takeOver(), []);

  function leadFrom(questions: Question[], entries: Entries): NewLead {
    const own = wholeLead({
      attempt: draft.attempt(entries),
      lead: leadOf(setup, questions, entries, location.href),
      trail: stand ? undefined : readTrail(),
    });
    return {
      ...own,
      data: { ...stand?.given, ...own.data },
      context: {
        ...own.context,
        follows: stand?.follows,
        marketing_opt_in: stand?.optIn ?? own.context.marketing_opt_in,
      },
    };
  }

  async function send(questions: Question[], entries: Entries): Promise<boolean> {
    const lead = leadFrom(questions, entries);
    const slot = slotFor?.(entries, lead.data);
    const marks = { slot, openUntil: stand?.followUp && Date.now() + ANSWERING_MS };
    const isSafe = await submitLead(lead, marks, setup.webhookUrl, sendDirect).then(
      () => true,
      () => false,
    );
    // At once, ahead of everything else that the write has woken.
    flushSync(() => {
      setConfirmed(isSafe ? { lead, slot } : undefined);
      setFailed(!isSafe);
    });
    if (isSafe) {
      if (failed) dismissToast();
      draft.finish(entries);
      onCaptured?.(lead);
    } else notify({ ...failure, tone: 'danger' });
    return isSafe;
  }

  function startAgain(): void {
    setConfirmed(undefined);
    setRepeating(true);
  }

  if (confirmed) {
    return (
      <Confirmation
        {...confirmed}
        setup={setup}
        successTitle={successTitle}
        stand={Boolean(stand)}
        fair={fair}
      >
        {!sentDirectly && stand?.followUp?.(confirmed.lead)}
        {!stand && (
          <NextSteps {...confirmed} next={setup.next} fair={fair} redirectUrl={redirectUrl} />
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
          <AboveForm fair={fair} />
        </div>
      )}
      {!closed && notice}
      {closed || (
        <AnswersForm
          setup={setup}
          draft={draft}
          questionsFor={(entries) => stand?.shorten(questionsFor(entries)) ?? questionsFor(entries)}
          busyLabel={busyLabel}
          stand={Boolean(stand)}
          asksConsent={stand?.optIn === undefined}
          focused={stand?.focused ?? repeating}
          refusedEarly={early === 'refused' && !repeating}
          onFilled={send}
          failure={failed && <NotStored />}
        />
      )}
    </>
  );
}
