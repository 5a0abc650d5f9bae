export type Language = 'pt' | 'en';

/** One text in both of the panel's languages. `message[language]` reads it. */
export type Message = Readonly<Record<Language, string>>;

/** A group of messages. One that needs values is a function from them to a message. */
export interface Messages {
  readonly [name: string]: Message | ((...values: never[]) => Message) | Messages;
}

/** The same group, with a string in place of each message. */
export type InLanguage<Entry> = Entry extends Message
  ? string
  : Entry extends (...values: infer Values) => Message
    ? (...values: Values) => string
    : { readonly [Name in keyof Entry]: InLanguage<Entry[Name]> };

export const LOCALES: Record<Language, string> = { pt: 'pt-BR', en: 'en-GB' };

/** The language for a tag such as `pt-BR`. Whoever reads no Portuguese gets English. */
export function languageOf(tag: string): Language {
  return tag.toLowerCase().startsWith('pt') ? 'pt' : 'en';
}

type Plural = (count: number, one: string, other: string) => string;

function plural(locale: string): Plural {
  let numbers: Intl.NumberFormat | undefined;
  return (count, one, other) => {
    numbers ??= new Intl.NumberFormat(locale);
    return (count === 1 ? one : other).replace('#', numbers.format(count));
  };
}

/**
 * Picks the wording for a count, and writes the count in place of `#`: `pt(2501, '# lead', '# leads')`.
 * Brazil's official rule gives "0 lead". People say "0 leads", so only 1 is singular.
 */
export const pt = plural(LOCALES.pt);
export const en = plural(LOCALES.en);

function pick(entry: Messages[string], language: Language): unknown {
  if (typeof entry === 'function') return (...values: never[]) => entry(...values)[language];
  if (typeof entry[language] === 'string') return entry[language];
  return Object.fromEntries(
    Object.entries(entry).map(([name, inner]) => [name, pick(inner, language)]),
  );
}

const picked = { pt: new WeakMap<Messages, unknown>(), en: new WeakMap<Messages, unknown>() };

/** Reads a whole group. It gives the same object each time, so a render may call it freely. */
export function inLanguage<Group extends Messages>(
  group: Group,
  language: Language,
): InLanguage<Group> {
  const known = picked[language];
  if (!known.has(group)) known.set(group, pick(group, language));
  return known.get(group) as InLanguage<Group>;
}
