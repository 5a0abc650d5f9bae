/** An optional country code, trunk zero or zero and carrier code, then the area code and number. */
const BRAZILIAN = /^(?:0*550?|0\d\d|0)?([1-9]{2}(?:9\d|[2-9])\d{7})$/;

/**
 * A number's digits with its country code, for links and comparisons. Unlike `toE164` it needs no
 * library and refuses nothing. Without a `+`, ten or eleven digits are a Brazilian number with its
 * area code, which may itself be 55. A mobile written with eight digits gains its 9.
 */
export function phoneDigits(phone: string): string {
  const typed = phone.replace(/\D/g, '');
  const abroad = phone.trim().startsWith('+') && !typed.startsWith('55');
  const national = BRAZILIAN.exec(typed)?.[1]?.replace(/^..(?=[6-9].{7}$)/, '$&9');
  const digits = abroad ? typed : (national ?? typed.replace(/^0+/, ''));
  return !abroad && (digits.length === 10 || digits.length === 11) ? `55${digits}` : digits;
}

/** `(11) 98765-4321` for what `phoneDigits` gave, if that is a whole Brazilian number. */
export function brazilianPhone(digits: string): string | undefined {
  const parts = /^55([1-9]{2})(9\d{4}|[2-5]\d{3})(\d{4})$/.exec(digits);
  return parts ? `(${parts[1]}) ${parts[2]}-${parts[3]}` : undefined;
}

/** A number too short to call, or a placeholder such as 99999-9999, identifies nobody. */
export function isPersonal(digits: string): boolean {
  return digits.length >= 8 && !/(\d)\1{7}$/.test(digits);
}
