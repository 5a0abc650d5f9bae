import { type Language, LOCALES } from '@/domain/language';

/** `1 lead`, `2.501 leads`. */
export function counted(language: Language, count: number, one: string, many: string): string {
  return `${count.toLocaleString(LOCALES[language])} ${count === 1 ? one : many}`;
}
