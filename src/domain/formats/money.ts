const formats: Intl.NumberFormat[] = [];

/** `R$ 14.997`, with cents only when there are any. The space does not break. */
export function formatMoney(reais: number): string {
  const digits = Number.isInteger(reais) ? 0 : 2;
  // Building a format costs far more than using it, and a page shows dozens of amounts.
  formats[digits] ??= new Intl.NumberFormat('pt-BR', {
    style: 'currency',
    currency: 'BRL',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return formats[digits].format(reais);
}
