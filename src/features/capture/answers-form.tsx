import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { readEntries } from '@/domain/capture/form-entries';
import type { FormSetup } from '@/domain/capture/form-setup';
import type { LeadData } from '@/domain/capture/lead';
import {
  answerProblem,
  answersTo,
  type Entries,
  lostChoice,
  type Question,
  sizeProblem,
} from '@/domain/capture/questions';
import { useHoldUpdates } from '@/store/browser/activity';
import type { FormDraft } from '@/store/browser/form-drafts';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { useOptionalModule } from '@/ui/use-optional-module';
import { Consent, OPT_IN } from './consent';
import { QuestionControl } from './question-control';
import { useEntries } from './use-entries';
import { useValidation } from './use-validation';

/**
 * A field that people cannot see or reach, and that form-filling robots tend to fill. So can a
 * browser's autofill, so such a lead is only flagged: it is stored and posted like any other.
 */
const TRAP = 'website';

/** A healthy store answers sooner, and drawing a busy button would only delay its confirmation. */
const BUSY_AFTER_MS = 250;

/** The confirmation's QR code and calendar file. The signal may be gone by the time they are needed. */
const loadExtras = (): Promise<unknown> => import('./hand-over-code');

export interface FilledForm {
  answers: LeadData;
  entries: Entries;
  optIn: boolean;
  trapped: boolean;
}

export interface AnswersFormProps {
  /** A name that is unique among the site's forms. */
  name: string;
  setup: FormSetup;
  draft: FormDraft;
  /** The questions, which may depend on the answers so far. */
  questionsFor: (entries: Entries) => Question[];
  /** Why these answers cannot be sent at all, if they cannot. */
  refusalFor?: (answers: Entries) => string | undefined;
  busyLabel: string;
  stand: boolean;
  /** The choice that its visitor has just made under the privacy notice, which is not asked again. */
  optIn?: boolean;
  /** It replaces a button that was just pressed, so it takes the focus. */
  focused: boolean;
  /** Shown by the button when the last attempt failed. */
  failure?: ReactNode;
  /** Gives whether the answers were confirmed. */
  onFilled: (filled: FilledForm) => Promise<boolean>;
}

export function AnswersForm({
  name,
  setup,
  draft,
  questionsFor,
  refusalFor,
  busyLabel,
  stand,
  optIn,
  focused,
  failure,
  onFilled,
}: AnswersFormProps): ReactNode {
  const { register, handleSubmit, trigger, errors, refused } = useValidation();
  const formRef = useRef<HTMLFormElement>(null);
  const sending = useRef(false);
  const [busy, setBusy] = useState(false);
  const { questions, entries, begun, submittedEarly, takeChanges } = useEntries(
    formRef,
    questionsFor,
    draft,
  );
  const refusalOf = (held: Entries): string | undefined =>
    refusalFor?.(answersTo(questions, held)) ?? sizeProblem(questions, held);
  const refusal = refusalOf(entries);
  useHoldUpdates(begun);
  useOptionalModule(loadExtras, begun && !stand);

  const onPage = (): Entries => (formRef.current ? readEntries(formRef.current) : {});

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const held = onPage();
    if (sending.current || refusalOf(held)) return;
    sending.current = true;
    const timer = setTimeout(setBusy, BUSY_AFTER_MS, true);
    const filled = {
      answers: answersTo(questions, held),
      entries: held,
      optIn: optIn ?? Boolean(held[OPT_IN]),
      trapped: Boolean(held[TRAP]),
    };
    let confirmed = false;
    await handleSubmit(async () => (confirmed = await onFilled(filled)))();
    clearTimeout(timer);
    if (confirmed) return;
    setBusy(false);
    sending.current = false;
  }

  // One answer, or new content, can put another right or wrong, so all of them are checked again.
  const checked = refused && JSON.stringify([questions, entries]);
  useEffect(() => {
    if (checked) void trigger();
  }, [checked, trigger]);

  useEffect(() => {
    const controls = `input:not([name=${TRAP}]), select, [type=submit]`;
    if (focused) formRef.current?.querySelector<HTMLElement>(controls)?.focus();
  }, [focused]);

  useEffect(() => {
    if (submittedEarly) formRef.current?.requestSubmit();
  }, [submittedEarly]);

  // With an odd number of half-width questions, the first takes a row to itself.
  const odd = questions.filter(({ type }) => type !== 'textarea').length % 2 === 1;

  return (
    // Outside a dialog, method="dialog" goes nowhere: with no script at all, nothing reaches a URL.
    <form
      ref={formRef}
      method="dialog"
      noValidate
      data-capture={name}
      autoComplete={stand ? 'off' : undefined}
      onSubmit={submit}
      onChange={takeChanges}
      className="group @container grid gap-4 text-left"
    >
      <div className="-mb-1.5 grid gap-x-4 gap-y-2.5 @md:grid-cols-2">
        {questions.map((question, place) => (
          <QuestionControl
            key={question.name}
            question={question}
            register={register}
            validate={() => answerProblem(question, onPage())}
            error={lostChoice(question, entries) ?? errors[question.name]}
            onCorrected={takeChanges}
            shared={stand}
            className={clsx(
              // Neighbours share their rows, so that a label of two lines keeps both controls level.
              'row-span-3 grid-rows-subgrid items-start [&>p]:pb-1.5',
              (question.type === 'textarea' || (odd && place === 0)) && 'col-span-full',
            )}
          />
        ))}
      </div>
      <input
        name={TRAP}
        type="text"
        tabIndex={-1}
        autoComplete="off"
        aria-hidden
        className="sr-only"
      />
      {refusal && <Notice tone="danger">{refusal}</Notice>}
      {optIn === undefined && <Consent {...setup.privacy} linked={!stand} />}
      {failure}
      <noscript>
        <Notice tone="warning">
          Para enviar este formulário, ative o JavaScript do navegador.
        </Notice>
      </noscript>
      {/* Each frame of a transition here would delay the store, and so the confirmation. */}
      <Button
        type="submit"
        variant="accent"
        size="lg"
        disabled={busy || Boolean(refusal)}
        className="mt-1 w-full transition-none!"
      >
        <span className="group-data-early-submit:hidden">
          {busy ? busyLabel : setup.submitLabel}
        </span>
        <span className="hidden group-data-early-submit:inline">Aguarde, carregando...</span>
        <ArrowRight aria-hidden className="size-5 shrink-0" />
      </Button>
    </form>
  );
}
