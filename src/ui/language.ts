import { createContext, use } from 'react';
import type { Language } from '@/domain/language';

/** Portuguese everywhere, unless the admin shell provides the admin's own choice. */
export const LanguageContext = createContext<Language>('pt');

export function useLanguage(): Language {
  return use(LanguageContext);
}

/** A screen's texts. The type checker holds the English to the Portuguese one's keys. */
export function catalogue<Messages>(texts: {
  pt: Messages;
  en: NoInfer<Messages>;
}): Record<Language, Messages> {
  return texts;
}

export function useMessages<Messages>(texts: Record<Language, Messages>): Messages {
  return texts[useLanguage()];
}
