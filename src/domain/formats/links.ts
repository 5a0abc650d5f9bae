import { phoneDigits } from './phone-digits';
import { storableText } from './text';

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

/** The library holds a picture on this site as a path, and a field may hold the same one with its host. */
export function isSamePicture(inField: string, inLibrary: string): boolean {
  return inField === inLibrary || inField.replace(/^https?:\/\/[^/]+/, '') === inLibrary;
}

/** `encodeURIComponent` alone throws on half of an emoji. */
function encodeForLink(text: string): string {
  return encodeURIComponent(storableText(text));
}

/** A chat link for a number written for people. */
export function whatsappLink(phone: string, message?: string): string {
  return `https://wa.me/${phoneDigits(phone)}${message ? `?text=${encodeForLink(message)}` : ''}`;
}

export function mailLink(email: string): string {
  return `mailto:${email.split('@').map(encodeForLink).join('@')}`;
}
