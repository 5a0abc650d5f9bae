import type { ReactNode } from 'react';
import type { PageFormSetup } from '@/domain/capture/form-setup';
import { hasEnded } from '@/domain/capture/slots';
import { FieldError } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { ConfirmationView, savedMessage } from '../confirmation-view';
import { NotStored } from '../not-stored';

const NAMES = ['problem', 'refusal', 'failure', 'saved'] as const;

export type EarlyText = (typeof NAMES)[number];

function textsOf(setup: PageFormSetup): Record<EarlyText, ReactNode> {
  const blank = <span data-blank />;
  const isBooking = 'event' in setup;
  const ended = isBooking && hasEnded(setup.days, setup.madeAt);
  return {
    problem: <FieldError>{blank}</FieldError>,
    refusal: <Notice tone="danger">{blank}</Notice>,
    failure: <NotStored />,
    saved: (
      <ConfirmationView
        state="saved"
        message={savedMessage(setup)}
        setback={ended ? 'ended' : undefined}
        slotLabel={isBooking && blank}
        answerTime={setup.next.answerTime}
      />
    ),
  };
}

/** What `early-form.ts` may have to show. A browser keeps a template's content apart, so React finds each one empty. */
export function EarlyTexts({ setup }: { setup: PageFormSetup }): ReactNode {
  const texts = import.meta.env.SSR ? textsOf(setup) : undefined;
  return NAMES.map((name) => (
    <template key={name} data-early={name}>
      {texts?.[name]}
    </template>
  ));
}
