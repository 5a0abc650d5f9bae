/** Browsers read `//host` and `/\host` as another site, and drop tabs and line breaks in a URL. */
const SITE_PATH = /^\/(?![/\\])[^\s\\]*$/;

export function isSitePath(text: string): boolean {
  return SITE_PATH.test(text);
}

/** Only `http(s)` addresses and paths of this site may become a link, picture or webhook. */
export function isSafeLink(text: string): boolean {
  if (isSitePath(text)) return true;
  if (!/^https?:\/\/\S+$/i.test(text)) return false;
  try {
    // `fetch` refuses an address with credentials, and a link would publish them.
    const { username, password } = new URL(text);
    return username === '' && password === '';
  } catch {
    return false;
  }
}

/**
 * A chat link for a number written for people. Without a `+`, ten or eleven digits are a Brazilian
 * number with its area code, which may itself be 55.
 */
export function whatsappLink(phone: string, message?: string): string {
  const digits = phone.replace(/\D/g, '').replace(/^0+/, '');
  const international = phone.trim().startsWith('+') || digits.length > 11 ? digits : `55${digits}`;
  return `https://wa.me/${international}${message ? `?text=${encodeURIComponent(message)}` : ''}`;
}
