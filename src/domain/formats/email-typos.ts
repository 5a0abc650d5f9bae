import { closest, distance } from 'fastest-levenshtein';

/** The providers that most Brazilians use. */
const COMMON = [
  'gmail.com',
  'hotmail.com',
  'hotmail.com.br',
  'outlook.com',
  'outlook.com.br',
  'icloud.com',
  'yahoo.com',
  'yahoo.com.br',
  'uol.com.br',
  'bol.com.br',
  'terra.com.br',
];
/** Real providers that are a letter or two from a common one. */
const LOOK_ALIKES = ['mail.com', 'email.com', 'ymail.com', 'aol.com.br', 'sol.com.br'];

/** The address that was probably meant, when its domain is a near miss of a common provider's. */
export function likelyEmail(email: string): string | undefined {
  const [, user, typed] = /^(.+)@([^@]{1,30})$/.exec(email) ?? [];
  const domain = typed?.toLowerCase();
  if (!domain || COMMON.includes(domain) || LOOK_ALIKES.includes(domain)) return undefined;
  // People add the country to providers that have no such address.
  const meant = closest(domain.replace(/^(gmail|icloud)\.com\.br$/, '$1.com'), COMMON);
  // Swapping two letters counts as two typos. In a three-letter name, that is a different provider.
  const slips = meant.indexOf('.') > 3 ? 2 : 1;
  return distance(domain, meant) <= slips || domain === `${meant}.br`
    ? `${user}@${meant}`
    : undefined;
}
