import { useEffect, useState } from 'react';
import type { Question } from '@/domain/leads/questions';

/** Why an answer looks mistyped. It never stops the answer from being sent. */
export type Doubt = { kind: 'phone' } | { kind: 'email'; likely: string };

/** Long enough for the tap that left the field to land before the hint moves anything. */
const DELAY_MS = 350;

async function doubtAbout(type: Question['type'], answer: string): Promise<Doubt | undefined> {
  if (type === 'tel') {
    return (await import('@/domain/phone')).toE164(answer) ? undefined : { kind: 'phone' };
  }
  if (type !== 'email') return undefined;
  const likely = (await import('@/domain/email-typos')).likelyEmail(answer);
  return likely ? { kind: 'email', likely } : undefined;
}

/** `check` takes the answer when its field is left, or '' to withdraw the doubt. */
export function useDoubt(
  type: Question['type'],
): [Doubt | undefined, check: (answer: string) => void] {
  const [answer, check] = useState('');
  const [found, setFound] = useState<{ answer: string; doubt?: Doubt }>();

  useEffect(() => {
    if (answer === '') return undefined;
    const timer = setTimeout(async () => {
      // The hint is a courtesy: without its library, the form works the same.
      setFound({ answer, doubt: await doubtAbout(type, answer).catch(() => undefined) });
    }, DELAY_MS);
    return () => clearTimeout(timer);
  }, [type, answer]);

  return [found?.answer === answer ? found.doubt : undefined, check];
}
