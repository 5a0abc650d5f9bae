export type Language = 'pt' | 'en';

/** One text in both of the admin's languages. */
export type Localized = Readonly<Record<Language, string>>;

export const LOCALES: Localized = { pt: 'pt-BR', en: 'en-GB' };

type Plural = (count: number, one: string, other: string) => string;

function plural(locale: string, rulesOf: string): Plural {
  return (count, one, other) =>
    (new Intl.PluralRules(rulesOf).select(count) === 'one' ? one : other).replace(
      '#',
      count.toLocaleString(locale),
    );
}

/**
 * Picks the wording for a count, and writes the count in place of `#`: `pt(2501, '# lead', '# leads')`.
 * Brazil's official rule gives "0 lead". People say "0 leads", as Portugal's rule does.
 */
export const pt = plural(LOCALES.pt, 'pt-PT');
export const en = plural(LOCALES.en, 'en');
