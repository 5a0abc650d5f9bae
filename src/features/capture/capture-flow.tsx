import { type ReactNode, useState } from 'react';
import type { NewLead } from '@/domain/capture/lead';
import type { Question } from '@/domain/capture/questions';
import { useSentDirectly } from '@/store/outbox/submit-lead';
import { Button } from '@/ui/button';
import { AnswersForm, type AnswersFormProps } from './answers-form';
import { Confirmation, type Confirmed } from './confirmation';
import { AboveForm } from './earlier-leads';
import { NextSteps } from './next-steps';
import { NotStored } from './not-stored';
import type { ShownFair } from './setback';
import { type CaptureSetup, type StandMarks, useCapture } from './use-capture';

/** How the stand's forms differ from the site's. */
interface StandOptions extends StandMarks, Partial<Pick<AnswersFormProps, 'focused'>> {
  /** It leaves some of the form's questions out, and may word the others its own way. */
  shorten: (questions: Question[]) => Question[];
  /** Further questions, on the confirmation. */
  followUp?: (lead: NewLead) => ReactNode;
}

/** What a page or the stand may pass to either form. */
export interface CaptureOptions extends Pick<CaptureSetup, 'early' | 'onCaptured'> {
  /** On a shared tablet: no autofill, link, download or redirect, and the stand resets the form. */
  stand?: StandOptions;
}

interface CaptureFlowProps
  extends
    CaptureOptions,
    Omit<CaptureSetup, 'stand'>,
    Pick<AnswersFormProps, 'questionsFor' | 'busyLabel'> {
  redirectUrl?: string;
  /** The booking form's fair. */
  fair?: ShownFair;
  /** Shown above the form. */
  notice?: ReactNode;
  /** Shown in the form's place while it takes no more leads. A confirmation stays. */
  closed?: ReactNode;
  successTitle: string;
  againLabel: string;
}

/** A form, then its confirmation. If nothing could be stored or sent, the form stays as typed. */
export function CaptureFlow(props: CaptureFlowProps): ReactNode {
  const { setup, questionsFor, redirectUrl, fair, notice, closed, stand, early } = props;
  const { draft, confirmed, failed, preview, send, startAgain } = useCapture(props);
  const [repeating, setRepeating] = useState(false);
  const sentDirectly = useSentDirectly((answers) => confirmed && answers[confirmed.lead.id]);

  function confirmationOf(shown: Confirmed): ReactNode {
    return (
      <Confirmation
        {...shown}
        setup={setup}
        successTitle={props.successTitle}
        stand={Boolean(stand)}
        fair={fair}
      >
        {!sentDirectly && stand?.followUp?.(shown.lead)}
        {!stand && <NextSteps {...shown} next={setup.next} fair={fair} redirectUrl={redirectUrl} />}
        {!stand && !closed && (
          <Button variant="secondary" onClick={() => (startAgain(), setRepeating(true))}>
            {props.againLabel}
          </Button>
        )}
      </Confirmation>
    );
  }

  const rehearse: AnswersFormProps['rehearse'] = (questions, entries) =>
    confirmationOf({ ...preview(questions, entries), shown: true });

  if (confirmed) return confirmationOf(confirmed);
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
          busyLabel={props.busyLabel}
          stand={Boolean(stand)}
          asksConsent={stand?.optIn === undefined}
          focused={stand?.focused ?? repeating}
          refusedEarly={early === 'refused' && !repeating}
          rehearse={rehearse}
          onFilled={send}
          failure={failed && <NotStored />}
        />
      )}
    </>
  );
}
