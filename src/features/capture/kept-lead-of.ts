import { askedSlot, leadOf } from '@/domain/capture/filled-form';
import type { PageFormSetup } from '@/domain/capture/form-setup';
import type { Entries, Question } from '@/domain/capture/questions';
import type { FormDraft } from '@/store/browser/form-drafts';
import { readTrail } from '@/store/browser/trail';
import type { KeptLead } from '@/store/outbox/kept-leads';

/** All that there is to keep of a form that is submitted now. */
export function keptLeadOf(
  setup: PageFormSetup,
  questions: Question[],
  entries: Entries,
  draft: FormDraft,
): KeptLead {
  return {
    attempt: draft.attempt(entries),
    lead: leadOf(setup, questions, entries, location.href),
    trail: readTrail(),
    slot: 'event' in setup ? askedSlot(setup, entries) : undefined,
    webhookUrl: setup.webhookUrl,
  };
}
