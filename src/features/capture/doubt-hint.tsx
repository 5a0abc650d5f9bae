import type { ReactNode } from 'react';
import type { Question } from '@/domain/capture/questions';
import { likelyEmail } from '@/domain/formats/email-typos';
import { toE164 } from '@/domain/formats/phone';

const PHONE_HINT =
  'Este número parece incompleto. Confira o DDD e os dígitos; se estiver certo, é só enviar.';

/** Says why an answer looks mistyped, if it does. That never stops the answer from being sent. */
export function doubtHint(
  { name, type }: Question,
  answer: string,
  onCorrected: () => void,
): ReactNode {
  if (type === 'tel') return !toE164(answer) && PHONE_HINT;
  const likely = type === 'email' && likelyEmail(answer);
  if (!likely) return undefined;

  function correct(form: HTMLFormElement | null, suggestion: string): void {
    const input = form?.elements.namedItem(name) as HTMLInputElement;
    input.value = suggestion;
    input.focus();
    onCorrected();
  }

  return (
    <>
      Você quis dizer{' '}
      <button
        type="button"
        className="-my-3 py-3 text-left font-semibold wrap-anywhere text-brand-strong underline"
        onClick={({ currentTarget }) => correct(currentTarget.form, likely)}
      >
        {likely}
      </button>
      ?
    </>
  );
}
