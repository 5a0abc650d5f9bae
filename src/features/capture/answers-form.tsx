import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { formNameOf, refusalOf, TRAP } from '@/domain/capture/filled-form';
import { readEntries } from '@/domain/capture/form-entries';
import type { PageFormSetup } from '@/domain/capture/form-setup';
import { answerProblem, type Entries, lostChoice, type Question } from '@/domain/capture/questions';
import { useHoldUpdates } from '@/store/browser/activity';
import type { FormDraft } from '@/store/browser/form-drafts';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { useOptionalModule } from '@/ui/use-optional-module';
import { Consent } from './consent';
import { loadHandOver } from './hand-over';
import { QuestionControl } from './question-control';
import { Rehearsal } from './rehearsal';
import { useEntries } from './use-entries';
import { useValidation } from './use-validation';

/** A healthy store answers sooner, and drawing a busy button would only delay its confirmation. */
const BUSY_AFTER_MS = 250;

export interface AnswersFormProps {
  setup: PageFormSetup;
  draft: FormDraft;
  /** The questions, which may depend on the answers so far. */
  questionsFor: (entries: Entries) => Question[];
  busyLabel: string;
  stand: boolean;
  asksConsent: boolean;
  /** It replaces a button that was just pressed, so it takes the focus. */
  focused: boolean;
  /** The page has already shown what is wrong with the answers. */
  refusedEarly: boolean;
  /** Shown by the button when the last attempt failed. */
  failure?: ReactNode;
  /** Gives the confirmation that these answers would get, and stores nothing. */
  rehearse: (questions: Question[], entries: Entries) => ReactNode;
  /** Gives whether the answers were confirmed. */
  onFilled: (questions: Question[], entries: Entries) => Promise<boolean>;
}

export function AnswersForm({
  setup,
  draft,
  questionsFor,
  busyLabel,
  stand,
  asksConsent,
  focused,
  refusedEarly,
  failure,
  rehearse,
  onFilled,
}: AnswersFormProps): ReactNode {
  const { register, handleSubmit, trigger, errors, refused } = useValidation();
  const formRef = useRef<HTMLFormElement>(null);
  const sending = useRef(false);
  const [busy, setBusy] = useState(false);
  const { questions, entries, begun, takeChanges } = useEntries(formRef, questionsFor, draft);
  const refusal = refusalOf(setup, questions, entries);
  useHoldUpdates(begun);
  // The confirmation's QR code and calendar file. The signal may be gone by the time they are needed.
  useOptionalModule(loadHandOver, begun && !stand);

  const onPage = (): Entries => (formRef.current ? readEntries(formRef.current) : {});
  const isSound = (held: Entries): boolean =>
    questions.filter((question) => answerProblem(question, held)).length === 0;

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const held = onPage();
    if (sending.current || refusalOf(setup, questions, held)) return;
    sending.current = true;
    const timer = setTimeout(setBusy, BUSY_AFTER_MS, true);
    let confirmed = false;
    // The form library shows what is wrong. A visitor with nothing wrong does not wait for it.
    if (isSound(held)) confirmed = await onFilled(questions, held);
    else await handleSubmit(() => undefined)();
    clearTimeout(timer);
    if (confirmed) return;
    setBusy(false);
    sending.current = false;
  }

  // One answer, or new content, can put another right or wrong, so all of them are checked again.
  const checked = (refused || refusedEarly) && JSON.stringify([questions, entries]);
  useEffect(() => {
    if (checked) void trigger();
  }, [checked, trigger]);

  useEffect(() => {
    const controls = `input:not([name=${TRAP}]), select, [type=submit]`;
    if (focused) formRef.current?.querySelector<HTMLElement>(controls)?.focus();
  }, [focused]);

  // With an odd number of half-width questions, the first takes a row to itself.
  const odd = questions.filter(({ type }) => type !== 'textarea').length % 2 === 1;

  return (
    // Outside a dialog, method="dialog" goes nowhere: with no script at all, nothing reaches a URL.
    <form
      ref={formRef}
      method="dialog"
      noValidate
      data-capture={formNameOf(setup)}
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
      {asksConsent && <Consent {...setup.privacy} linked={!stand} />}
      {failure}
      {/* A stand's form runs all day, and needs none. */}
      {begun && !stand && (
        <Rehearsal
          typing={JSON.stringify(entries)}
          rehearse={() => (isSound(onPage()), rehearse(questions, onPage()))}
        />
      )}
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
        {busy ? busyLabel : setup.submitLabel}
        <ArrowRight aria-hidden className="size-5 shrink-0" />
      </Button>
    </form>
  );
}
