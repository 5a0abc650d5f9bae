import { useEffect, useState } from 'react';

const HINT =
  'Este número parece incompleto. Confira o DDD e os dígitos; se estiver certo, é só enviar.';

/** Long enough for the tap that left the field to land before the hint moves anything. */
const DELAY_MS = 350;

/** A hint for a number that looks wrong. `check` takes what was typed, or '' to withdraw the hint. */
export function usePhoneHint(): { hint: string | undefined; check: (typed: string) => void } {
  const [typed, check] = useState('');
  const [doubtful, setDoubtful] = useState<string>();

  useEffect(() => {
    if (typed.trim() === '') return undefined;
    const timer = setTimeout(async () => {
      // The hint is a courtesy: without its library, the form works the same.
      const phone = await import('@/domain/phone').catch(() => undefined);
      if (phone && !phone.toE164(typed)) setDoubtful(typed);
    }, DELAY_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return { hint: doubtful === typed ? HINT : undefined, check };
}
