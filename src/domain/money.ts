/** `R$ 14.997`, with cents only when there are any. The space does not break. */
export function formatMoney(reais: number): string {
  const digits = Number.isInteger(reais) ? 0 : 2;
  return reais.toLocaleString('pt-BR', {
    style: 'currency',
    currency: 'BRL',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}
