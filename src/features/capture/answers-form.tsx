import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import {
  type ReactNode,
  type SubmitEvent,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { useForm } from 'react-hook-form';
import { type Answers, type Question, tidyAnswer } from '@/domain/submissions/questions';
import { useHoldUpdates } from '@/store/activity';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Consent, OPT_IN } from './consent';
import { QuestionControl } from './question-control';

/** A field that people cannot see or reach, and that form-filling robots tend to fill. */
const TRAP = 'website';

/** A healthy store answers sooner, and drawing a busy button would only delay its confirmation. */
const BUSY_AFTER_MS = 250;

export interface FilledForm {
  answers: Answers;
  optIn: boolean;
  trapped: boolean;
}

export interface AnswersFormProps {
  /** The questions, which may depend on the answers so far. */
  questionsFor: (answers: Partial<Answers>) => Question[];
  /** Why these answers cannot be sent at all, if they cannot. */
  refusalFor?: (answers: Partial<Answers>) => string | undefined;
  submitLabel: string;
  busyLabel: string;
  stand: boolean;
  /** It replaces a button that was just pressed, so it takes the focus. */
  focused: boolean;
  /** Shown by the button when the last attempt failed. */
  failure?: ReactNode;
  /** Gives whether the answers were confirmed. */
  onFilled: (filled: FilledForm) => Promise<boolean>;
}

/**
 * The controls are uncontrolled and the page's own values are what gets sent. That keeps whatever
 * was typed before the scripts arrived, and whatever a browser filled in without telling them.
 */
export function AnswersForm({
  questionsFor,
  refusalFor,
  submitLabel,
  busyLabel,
  stand,
  focused,
  failure,
  onFilled,
}: AnswersFormProps): ReactNode {
  const { register, handleSubmit, getValues, setValue, formState } = useForm<Answers>();
  const formRef = useRef<HTMLFormElement>(null);
  const sending = useRef(false);
  const [busy, setBusy] = useState(false);
  const [soFar, setSoFar] = useState<Answers>();
  const questions = questionsFor(soFar ?? {});
  const refusal = refusalFor?.(soFar ?? {});
  useHoldUpdates(
    questions.some(({ name, initial = '' }) => (soFar?.[name] ?? initial) !== initial),
  );

  function readAnswers(form: HTMLFormElement): Answers {
    const valueOf = (name: string): string =>
      (form.elements.namedItem(name) as HTMLInputElement).value;
    return Object.fromEntries(questions.map(({ name }) => [name, tidyAnswer(valueOf(name))]));
  }

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const answers = readAnswers(form);
    if (sending.current || refusalFor?.(answers)) return;
    const extras = new FormData(form);
    for (const [name, answer] of Object.entries(answers)) {
      if (getValues(name) !== answer) setValue(name, answer);
    }
    sending.current = true;
    const timer = setTimeout(setBusy, BUSY_AFTER_MS, true);
    const filled = { answers, optIn: extras.has(OPT_IN), trapped: Boolean(extras.get(TRAP)) };
    let confirmed = false;
    await handleSubmit(async () => (confirmed = await onFilled(filled)))();
    clearTimeout(timer);
    // The form stays on screen until React's next turn, and another tap can land before that.
    if (confirmed) return;
    setBusy(false);
    sending.current = false;
  }

  const adoptEarlyInput = useEffectEvent((form: HTMLFormElement) => setSoFar(readAnswers(form)));
  useEffect(() => {
    if (formRef.current) adoptEarlyInput(formRef.current);
  }, []);

  useEffect(() => {
    if (focused) formRef.current?.querySelector<HTMLElement>('input, select')?.focus();
  }, [focused]);

  // The page's inline guard holds back a submit made before hydration, and marks the form.
  useEffect(() => {
    const form = formRef.current;
    if (!soFar || !form?.hasAttribute('data-early-submit')) return;
    form.removeAttribute('data-early-submit');
    form.requestSubmit();
  }, [soFar]);

  // With an odd number of half-width questions, the first takes a row to itself.
  const odd = questions.filter(({ type }) => type !== 'textarea').length % 2 === 1;

  return (
    // Outside a dialog, method="dialog" goes nowhere: with no script at all, nothing reaches a URL.
    <form
      ref={formRef}
      method="dialog"
      noValidate
      data-capture
      autoComplete={stand ? 'off' : undefined}
      onSubmit={submit}
      onChange={(event) => setSoFar(readAnswers(event.currentTarget))}
      className="group @container grid gap-4 text-left"
    >
      <div className="-mb-1.5 grid gap-x-4 gap-y-2.5 @md:grid-cols-2">
        {questions.map((question, place) => (
          <QuestionControl
            key={question.name}
            question={question}
            register={register}
            error={formState.errors[question.name]?.message}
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
      <Consent linked={!stand} />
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
        <span className="group-data-early-submit:hidden">{busy ? busyLabel : submitLabel}</span>
        <span className="hidden group-data-early-submit:inline">Aguarde, carregando...</span>
        <ArrowRight aria-hidden className="size-5 shrink-0" />
      </Button>
    </form>
  );
}
