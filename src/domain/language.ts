export type Language = 'pt' | 'en';

/** One text in both of the admin's languages. */
export type Localized = Readonly<Record<Language, string>>;

export const LOCALES: Localized = { pt: 'pt-BR', en: 'en-GB' };
