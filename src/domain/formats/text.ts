/** Half of a surrogate pair: with the `u` flag, whole pairs do not match. */
const LONE_SURROGATE = /[\uD800-\uDFFF]/gu;

/** Postgres refuses NUL and lone surrogates in JSON, and one of them would fail a whole batch. */
export function storableText(text: string): string {
  return text.replaceAll('\0', '').replace(LONE_SURROGATE, '\uFFFD');
}

/** Marks that draw nothing, except the joiners, selectors and tags that emoji are built from. */
const INVISIBLE = /(?![\u200C\u200D]|\p{VS}|[\u{E0020}-\u{E007F}])\p{DI}/gu;

/** Typed or pasted text in one canonical form, whatever keyboard or app it came from. */
export function tidyText(text: string): string {
  return storableText(text)
    .replace(/\r\n?/g, '\n')
    .replace(INVISIBLE, '')
    .replaceAll('\u00A0', ' ')
    .normalize('NFC')
    .trim();
}

/** An e-mail address holds no emoji, so no invisible mark at all belongs in it. */
export function tidyEmail(text: string): string {
  return tidyText(text.replace(/\p{DI}/gu, ''));
}

/** At most `length` UTF-16 units of the text, without the half of an emoji that `slice` can leave. */
export function cutText(text: string, length: number): string {
  return text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '');
}

/** Far past every limit, where an exact count would only be slow. */
const UNCOUNTED_LENGTH = 100_000;

/** Characters as people count them: an emoji, or a letter with its accent, is one. */
export function countCharacters(text: string): number {
  if (text.length > UNCOUNTED_LENGTH) return text.length;
  return [...new Intl.Segmenter().segment(text)].length;
}

/** The rule of `<input type="email">`, plus a dot in the domain and room for accented letters. */
export function isEmail(text: string): boolean {
  return /^[^\s@,;:<>()[\]"\\]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u.test(text);
}

/** Someone with no name may go by their e-mail address. */
export function firstName(name: unknown): string {
  return String(name ?? '')
    .trim()
    .split(/[\s@]/, 1)
    .join('');
}
