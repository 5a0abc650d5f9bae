import { createContext, use } from 'react';
import { inLanguage, type InLanguage, type Language, type Messages } from '@/domain/language';

/** Portuguese everywhere, unless the admin shell provides the admin's own choice. */
export const LanguageContext = createContext<Language>('pt');

export function useLanguage(): Language {
  return use(LanguageContext);
}

export function useMessages<Group extends Messages>(group: Group): InLanguage<Group> {
  return inLanguage(group, useLanguage());
}
