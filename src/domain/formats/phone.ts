import { parsePhoneNumberFromString } from 'libphonenumber-js/min';

/** After +55: an area code, then a mobile's nine digits or a landline's eight. */
const BRAZILIAN = /^\+55[1-9]{2}(9\d{8}|[2-5]\d{7})$/;

/** The start of a mobile that is written without its ninth digit. */
const OLD_MOBILE = /^\+55\d\d(?=[6-9]\d{7}$)/;

/** `98765-432` has eight digits too, but it is the last that is missing. */
const CUT_SHORT = /\D9\d{4}\D\d{3}\D*$/;

/**
 * The international form of a number as Brazilians type it, when there is one.
 * The library is large, so pages import this module on demand.
 */
export function toE164(typed: string): string | undefined {
  const read = parsePhoneNumberFromString(typed, 'BR');
  const lacksNine = read && OLD_MOBILE.test(read.number) && !CUT_SHORT.test(typed);
  const parsed = lacksNine
    ? parsePhoneNumberFromString(read.number.replace(OLD_MOBILE, '$&9'))
    : read;
  if (!parsed?.isValid()) return undefined;
  return parsed.countryCallingCode !== '55' || BRAZILIAN.test(parsed.number)
    ? parsed.number
    : undefined;
}

/** `phone` keeps what was typed; `phone_e164` is added beside it. */
export function withE164<Data extends Record<string, unknown>>(data: Data): Data {
  const e164 = typeof data.phone === 'string' ? toE164(data.phone) : undefined;
  return e164 ? { ...data, phone_e164: e164 } : data;
}
