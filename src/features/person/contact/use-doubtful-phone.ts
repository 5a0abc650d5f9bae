import { useEffect, useState } from 'react';
import type * as Phone from '@/domain/formats/phone';
import { useOptionalModule } from '@/ui/use-optional-module';

/** Longer than the gap between two digits, so that a number is not doubted while it is typed. */
const PAUSE_MS = 700;

const loadPhone = (): Promise<typeof Phone> => import('@/domain/formats/phone');

/**
 * Whether a number looks mistyped, by the same rule as on the site's forms. It does not wait for the
 * field to be left, because the next tap is often the one that saves.
 */
export function useDoubtfulPhone(typed: string): boolean {
  const [settled, setSettled] = useState('');
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, typed);
    return () => clearTimeout(timer);
  }, [typed]);
  const phone = useOptionalModule(loadPhone, typed !== '');
  return typed !== '' && settled !== '' && phone !== undefined && !phone.toE164(settled);
}
