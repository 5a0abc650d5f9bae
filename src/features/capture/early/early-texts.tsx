import type { ReactNode } from 'react';
import type { PageFormSetup } from '@/domain/capture/form-setup';
import { FieldError } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { ConfirmationView, savedMessage } from '../confirmation-view';
import { NotStored } from '../not-stored';

const NAMES = ['problem', 'refusal', 'failure', 'waiting', 'saved', 'ended'] as const;

export type EarlyText = (typeof NAMES)[number];

function textsOf(setup: PageFormSetup): Record<EarlyText, ReactNode> {
  const blank = <span data-blank />;
  const isBooking = 'event' in setup;
  const saved = {
    state: 'saved',
    message: savedMessage(setup),
    answerTime: setup.next.answerTime,
  } as const;
  return {
    problem: <FieldError>{blank}</FieldError>,
    refusal: <Notice tone="danger">{blank}</Notice>,
    failure: <NotStored />,
    waiting: (
      <Notice className="mb-5">
        O que você já preencheu está guardado aqui, e segue assim que houver conexão. Não é preciso
        repetir.
      </Notice>
    ),
    saved: <ConfirmationView {...saved} slotLabel={isBooking && blank} />,
    ended: isBooking && <ConfirmationView {...saved} setback="ended" />,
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
