/** An optional country code, trunk zero or zero and carrier code, then the area code and number. */
const BRAZILIAN = /^(?:0*550?|0\d\d|0)?([1-9]{2}(?:9\d{8}|[2-5]\d{7}))$/;

/**
 * A number's digits with its country code, for links and comparisons. Unlike `toE164` it needs no
 * library and refuses nothing. Without a `+`, ten or eleven digits are a Brazilian number with its
 * area code, which may itself be 55.
 */
export function phoneDigits(phone: string): string {
  const typed = phone.replace(/\D/g, '');
  const abroad = phone.trim().startsWith('+') && !typed.startsWith('55');
  const digits = abroad ? typed : (BRAZILIAN.exec(typed)?.[1] ?? typed.replace(/^0+/, ''));
  return !abroad && (digits.length === 10 || digits.length === 11) ? `55${digits}` : digits;
}
