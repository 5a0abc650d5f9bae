import { type Language, LOCALES } from '../language';

/** As "820 kB" or "2,4 MB". It rounds up, so that no file reads as empty. */
export function formatFileSize(bytes: number, language: Language): string {
  const [amount, unit] =
    bytes < 1000 * 2 ** 10
      ? [Math.ceil(bytes / 2 ** 10), 'kB']
      : [Math.ceil((10 * bytes) / 2 ** 20) / 10, 'MB'];
  return `${amount.toLocaleString(LOCALES[language])}\u00A0${unit}`;
}
