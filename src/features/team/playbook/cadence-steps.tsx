import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useId, useRef } from 'react';
import { flushSync } from 'react-dom';
import { type Cadence, MOST_ATTEMPTS } from '@/domain/pipeline/playbook';
import { LONGEST_WAIT, messageProblem, waitProblem } from '@/domain/team/playbook-draft';
import { Button, IconButton } from '@/ui/button';
import { Input, Textarea } from '@/ui/controls';
import { FieldError } from '@/ui/field';
import { useLanguage, useMessages } from '@/ui/language';
import { messages } from './messages';

type Step = Cadence[number];

interface StepProps {
  step: Step;
  /** The attempt that it leads to. The first attempt needs no step. */
  nth: number;
  showsErrors: boolean;
  onChange: (step: Step) => void;
  onRemove: () => void;
}

function StepRow({ step, nth, showsErrors, onChange, onRemove }: StepProps): ReactNode {
  const t = useMessages(messages);
  const [language, id] = [useLanguage(), useId()];
  const [waitError, textError] = showsErrors
    ? [waitProblem(step.days), messageProblem(step.message, 'cadence')]
    : [];
  return (
    <li className="grid gap-2">
      <div className="flex items-center gap-2 text-sm">
        <span className="font-medium whitespace-nowrap text-heading">{t.attempt(nth)}</span>
        <span className="w-16 shrink-0">
          <Input
            type="number"
            inputMode="numeric"
            min={1}
            max={LONGEST_WAIT}
            aria-label={t.wait(nth)}
            aria-invalid={waitError && true}
            aria-describedby={waitError && `${id}-wait`}
            value={Number.isNaN(step.days) ? '' : step.days}
            onChange={({ target }) => onChange({ ...step, days: parseFloat(target.value) })}
            className="[appearance:textfield] px-2! text-center [&::-webkit-inner-spin-button]:appearance-none"
          />
        </span>
        <span className="min-w-0 flex-1 text-muted">{t.later(step.days)}</span>
        <IconButton label={t.removeStep(nth)} icon={Trash2} onClick={onRemove} />
      </div>
      {waitError && <FieldError id={`${id}-wait`}>{waitError[language]}</FieldError>}
      <Textarea
        aria-label={t.stepMessage(nth)}
        aria-invalid={textError && true}
        aria-describedby={textError && `${id}-text`}
        placeholder={t.stageMessage}
        value={step.message}
        onChange={({ target }) => onChange({ ...step, message: target.value })}
        className="field-sizing-content"
      />
      {textError && <FieldError id={`${id}-text`}>{textError[language]}</FieldError>}
    </li>
  );
}

interface CadenceStepsProps {
  cadence: Cadence;
  showsErrors: boolean;
  onChange: (cadence: Cadence) => void;
}

export function CadenceSteps({ cadence, showsErrors, onChange }: CadenceStepsProps): ReactNode {
  const t = useMessages(messages);
  const list = useRef<HTMLOListElement>(null);
  const adder = useRef<HTMLButtonElement>(null);

  /** The button that was pressed may go, so the focus moves to the step at that place, or else the last. */
  function reshape(steps: Cadence, at: number): void {
    flushSync(() => onChange(steps));
    const row = list.current?.children[Math.min(at, steps.length - 1)];
    (row?.querySelector('input') ?? adder.current)?.focus();
  }
  const add = (): void =>
    reshape([...cadence, { days: cadence.at(-1)?.days || 1, message: '' }], cadence.length);
  const remove = (at: number): void =>
    reshape(
      cadence.filter((_step, other) => other !== at),
      at,
    );

  return (
    <>
      <p className="text-sm text-muted">{t.blanks}</p>
      <ol ref={list} className="grid gap-4 empty:hidden">
        {cadence.map((step, at) => (
          <StepRow
            key={at}
            step={step}
            nth={at + 2}
            showsErrors={showsErrors}
            onChange={(changed) =>
              onChange(cadence.map((held, other) => (other === at ? changed : held)))
            }
            onRemove={() => remove(at)}
          />
        ))}
      </ol>
      {cadence.length < MOST_ATTEMPTS ? (
        <Button
          ref={adder}
          variant="secondary"
          icon={Plus}
          onClick={add}
          className="justify-self-start"
        >
          {t.addStep}
        </Button>
      ) : (
        <p className="text-sm text-muted">{t.full(MOST_ATTEMPTS)}</p>
      )}
      <p className="text-sm text-muted">{cadence.length > 0 ? t.ending : t.noEnding}</p>
    </>
  );
}
