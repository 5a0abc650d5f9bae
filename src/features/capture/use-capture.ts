import { use, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { formIdOf, formNameOf } from '@/domain/capture/filled-form';
import type { PageFormSetup } from '@/domain/capture/form-setup';
import type { LeadData, NewLead } from '@/domain/capture/lead';
import type { Entries, Question } from '@/domain/capture/questions';
import type { AskedSlot } from '@/domain/capture/slots';
import { wholeLead } from '@/domain/capture/whole-lead';
import { pause } from '@/domain/pause';
import { type FormDraft, memoryDraft, tabDraft } from '@/store/browser/form-drafts';
import { keepLead, type KeptLead } from '@/store/outbox/kept-leads';
import { submitKeptLeads, submitLead } from '@/store/outbox/submit-lead';
import { ANSWERING_MS } from '@/store/records';
import { withDeadline } from '@/store/reopening';
import { retry } from '@/ui/retry';
import { dismissToast, notify } from '@/ui/toast';
import { type Confirmed, PAINT_FIRST_MS } from './confirmation';
import { DirectSendContext } from './direct-send';
import type { EarlySubmit } from './early/early-form';
import { keptLeadOf } from './kept-lead-of';

/** Past this, the outbox is tried instead. If both writes land, they are one lead. */
const KEEP_MS = 1000;

/** What the stand adds to a lead. */
export interface StandMarks {
  /** The answers to the questions that it leaves out. */
  given: LeadData;
  /** The contact or booking that this visitor has just left. */
  follows?: string;
  /** The choice that its visitor has just made under the privacy notice, which is not asked again. */
  optIn?: boolean;
  /** Its visitor may add answers on the confirmation. */
  followUp?: unknown;
}

export interface CaptureSetup {
  setup: PageFormSetup;
  stand?: StandMarks;
  /** What became of a submit made before this code had run. */
  early?: EarlySubmit;
  /** What this device expects of a booking's slot. */
  expectationOf?: (data: LeadData) => Pick<AskedSlot, 'seemedFull' | 'seemedRepeated'>;
  failure: { title: string; description: string };
  onCaptured?: (lead: NewLead) => void;
}

interface Capture {
  draft: FormDraft;
  confirmed?: Confirmed;
  /** The last attempt was neither stored nor sent. */
  failed: boolean;
  /** What these entries would confirm. It stores nothing. */
  preview(questions: Question[], entries: Entries): Confirmed;
  /** Gives whether the entries were confirmed. */
  send(questions: Question[], entries: Entries): Promise<boolean>;
  startAgain(): void;
}

/** A tablet that strangers share has no trail. */
function atStand({ lead, ...kept }: KeptLead, { given, follows, optIn }: StandMarks): KeptLead {
  const marketing_opt_in = optIn ?? lead.context.marketing_opt_in;
  const context = { ...lead.context, follows, marketing_opt_in };
  return {
    ...kept,
    trail: undefined,
    lead: { ...lead, data: { ...given, ...lead.data }, context },
  };
}

const confirmedOf = (kept: KeptLead): Confirmed => ({ lead: wholeLead(kept), slot: kept.slot });

/** Takes a form's entries to the point where they can be confirmed. */
export function useCapture({
  setup,
  stand,
  early,
  expectationOf,
  failure,
  onCaptured,
}: CaptureSetup): Capture {
  const [draft] = useState(() =>
    stand ? memoryDraft() : tabDraft(formIdOf(setup), formNameOf(setup)),
  );
  const sendDirect = use(DirectSendContext);
  const [confirmed, setConfirmed] = useState<Confirmed>();
  const [failed, setFailed] = useState(false);
  const gone = useRef(false);
  useEffect(() => ((gone.current = false), () => void (gone.current = true)), []);

  function finish({ lead }: Confirmed, entries: Entries): void {
    draft.finish(entries);
    onCaptured?.(lead);
  }

  // The page's start submits a lead that was kept early, so here it only needs showing.
  const takeOver = useEffectEvent(() => {
    setFailed(early === 'failed');
    if (typeof early !== 'object') return;
    const shown = { ...confirmedOf(early), shown: true };
    setConfirmed(shown);
    finish(shown, JSON.parse(early.attempt[1]));
  });
  // oxlint-disable-next-line react/set-state-in-effect -- The first render must match the prerendered form.
  useLayoutEffect(() => takeOver(), []);

  function keptOf(questions: Question[], entries: Entries, from: FormDraft): KeptLead {
    const own = keptLeadOf(setup, questions, entries, from);
    const kept = stand ? atStand(own, stand) : own;
    return { ...kept, slot: kept.slot && { ...kept.slot, ...expectationOf?.(kept.lead.data) } };
  }

  /** One write confirms a visitor's lead, and the outbox takes it after the paint. A tablet must number it first. */
  async function store(kept: KeptLead, { lead, slot }: Confirmed): Promise<void> {
    const openUntil = stand?.followUp ? Date.now() + ANSWERING_MS : undefined;
    const submit = (): Promise<void> =>
      submitLead(lead, { slot, openUntil }, kept.webhookUrl, sendDirect);
    if (stand) return submit();
    await withDeadline(keepLead(kept), KEEP_MS).then(() => void submitKept(), submit);
  }

  /** Whatever this form leaves undone, the next page's start does. */
  async function submitKept(): Promise<void> {
    await pause(PAINT_FIRST_MS);
    await retry(() =>
      submitKeptLeads(sendDirect).catch((error) => gone.current || Promise.reject(error)),
    );
  }

  async function send(questions: Question[], entries: Entries): Promise<boolean> {
    const kept = keptOf(questions, entries, draft);
    const wanted = confirmedOf(kept);
    const isSafe = await store(kept, wanted).then(
      () => true,
      () => false,
    );
    // At once, ahead of everything else that the write has woken.
    flushSync(() => {
      setConfirmed(isSafe ? wanted : undefined);
      setFailed(!isSafe);
    });
    if (!isSafe) notify({ ...failure, tone: 'danger' });
    else {
      if (failed) dismissToast();
      finish(wanted, entries);
    }
    return isSafe;
  }

  return {
    draft,
    confirmed,
    failed,
    preview: (questions, entries) => confirmedOf(keptOf(questions, entries, memoryDraft())),
    send,
    startAgain: () => setConfirmed(undefined),
  };
}
