import { type ReactNode, useEffect, useState } from 'react';
import type { Question } from '@/domain/capture/questions';
import { useOptionalModule } from '@/ui/use-optional-module';
import type * as Hint from './doubt-hint';

/** Long enough for the tap that left the field to land before the hint moves anything. */
const DELAY_MS = 350;

const loadHint = (): Promise<typeof Hint> => import('./doubt-hint');

/** `check` takes the answer when its field is left, or '' to withdraw the hint. */
export function useDoubt(
  question: Question,
  onCorrected: () => void,
): [hint: ReactNode, check: (answer: string) => void] {
  const [answer, check] = useState('');
  const [settled, setSettled] = useState('');
  useEffect(() => {
    const timer = setTimeout(setSettled, DELAY_MS, answer);
    return () => clearTimeout(timer);
  }, [answer]);
  const due = answer !== '' && answer === settled;
  // The hint is a courtesy: without its code, the form works the same.
  const code = useOptionalModule(loadHint, due);
  return [due && code?.doubtHint(question, answer, () => (check(''), onCorrected())), check];
}
