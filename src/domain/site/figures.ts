import { formatMoney } from '../formats/money';
import { pt } from '../language';
import type { Claims } from './content/claims';

function range(min: number, max: number, format: (value: number) => string): string {
  return min === max ? format(min) : `${format(min)} a ${format(max)}`;
}

export function formatCount(count: number): string {
  return count.toLocaleString('pt-BR');
}

/** `R$ 500 mil` or `R$ 1,5 mi`, but only where that loses no digit: a price is never rounded. */
export function shortMoney(reais: number): string {
  if (reais >= 1e6 && reais % 1e4 === 0) return `R$\u00A0${formatCount(reais / 1e6)}\u00A0mi`;
  if (reais > 0 && reais < 1e6 && reais % 1e3 === 0) return `R$\u00A0${reais / 1e3}\u00A0mil`;
  return formatMoney(reais);
}

export function formatMonths(min: number, max = min): string {
  return `${range(min, max, String)} ${pt(max, 'mês', 'meses')}`;
}

export function revenueRange(
  { revenueMin, revenueMax }: Pick<Claims, 'revenueMin' | 'revenueMax'>,
  format = formatMoney,
): string {
  return range(revenueMin, revenueMax, format);
}

export function paybackRange(of: Pick<Claims, 'paybackMin' | 'paybackMax'>): string {
  return formatMonths(of.paybackMin, of.paybackMax);
}

/** Puts the network's figures into a text, so that no sentence holds a second copy of one. */
export function withFigures(text: string, claims: Claims): string {
  return text
    .replace(/\{\s*investimento\s*\}/gi, () =>
      range(claims.investmentMin, claims.investmentMax, formatMoney),
    )
    .replace(/\{\s*faturamento\s*\}/gi, () => revenueRange(claims))
    .replace(/\{\s*retorno\s*\}/gi, () => paybackRange(claims));
}
