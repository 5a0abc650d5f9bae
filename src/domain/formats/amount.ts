import { foldText } from './words';

const SCALES: Record<string, number> = { k: 1e3, mil: 1e3, mi: 1e6, milhao: 1e6, milhoes: 1e6 };
const AMOUNT =
  /^(?:r?\$\s*)?(\d[\d.,\s]{0,20}?)\s*(k|mil|mi|milhao|milhoes)?(?:\s?(?:de )?reais)?$/;
const PLAIN = /^(?<whole>\d+)(?:[.,](?<cents>\d{1,2}))?$/;
const GROUPED =
  /^(?<whole>[1-9]\d{0,2}(?<mark>[.,\s])\d{3}(?:\k<mark>\d{3})*)(?:(?!\k<mark>)[.,](?<cents>\d{1,2}))?$/;

/**
 * An amount as people type it: `14.997`, `R$ 14.997,00`, `14997`, `14,997.00` or `1,5 milhão`.
 * Reais have at most two decimals, so a mark before three digits can only group thousands. That
 * does not hold before a word, so `1,250 milhão` is refused, not guessed.
 */
export function parseAmount(typed: string): number | undefined {
  const [, digits = '', scale = ''] = AMOUNT.exec(foldText(typed).trim()) ?? [];
  const match = PLAIN.exec(digits) ?? (scale ? null : GROUPED.exec(digits));
  const { whole, cents = '' } = match?.groups ?? {};
  if (whole === undefined) return undefined;
  return (Number(whole.replace(/\D/g, '') + cents.padEnd(2, '0')) * (SCALES[scale] ?? 1)) / 100;
}
