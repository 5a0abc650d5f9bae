import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { type Language, languageOf } from '@/domain/language';
import type { DeviceKey } from './lifetimes';

const useChoice = create<{ chosen?: Language }>()(
  persist(() => ({}), { name: 'adminLanguage' satisfies DeviceKey }),
);

/** The admin's own choice on this device, or else the browser's language. */
export function useAdminLanguage(): Language {
  const { chosen } = useChoice();
  if (chosen === 'pt' || chosen === 'en') return chosen;
  return languageOf(navigator.language);
}

export function chooseAdminLanguage(chosen: Language): void {
  useChoice.setState({ chosen });
}
