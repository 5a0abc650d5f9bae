import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Language } from '@/domain/language';

const useChoice = create<{ chosen?: Language }>()(persist(() => ({}), { name: 'adminLanguage' }));

/** The admin's own choice on this device, or else the browser's language. */
export function useAdminLanguage(): Language {
  const { chosen } = useChoice();
  if (chosen === 'pt' || chosen === 'en') return chosen;
  return navigator.language.toLowerCase().startsWith('pt') ? 'pt' : 'en';
}

export function chooseAdminLanguage(chosen: Language): void {
  useChoice.setState({ chosen });
}
