/** Lower case without accents, for comparing and searching. */
export function foldText(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Keyboards type an apostrophe in several ways, and people leave it out: d'Ávila, d’Ávila, davila. */
export function withoutApostrophes(text: string): string {
  return text.replace(/['‘’ʼ´`]/g, '');
}

export function longestWord(text: string): number {
  return Math.max(...text.split(/\s/).map(({ length }) => length));
}

/** The filled lines of a text typed one item per line. */
export function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}
