import { validate as isUuid } from 'uuid';
import { isRounded, readEmail, readPhone, readState } from './cells.ts';
import { DATE_TARGETS, type Target } from './targets.ts';

/** Whether a cell is a phone and little else. One that Excel rounded counts, so that its row is refused with the cause. */
export function isPhoneCell(text: string): boolean {
  return isRounded(text) || (!/\p{L}{3}/u.test(text) && Boolean(readPhone(text)));
}

export function isEmailCell(text: string): boolean {
  return readEmail(text) === text.toLowerCase();
}

/** What a cell must look like under each of the targets that a title alone can get wrong. */
const FITS: Partial<Record<Target, (text: string) => unknown>> = {
  ...Object.fromEntries(DATE_TARGETS.map((target) => [target, (text: string) => /\d/.test(text)])),
  name: (text) => /\p{L}/u.test(text) && !text.includes('@'),
  phone: (text) => !text.includes('@') && (/\d{4}/.test(text) || isPhoneCell(text)),
  email: (text) => text.includes('@'),
  city: (text) => /\p{L}/u.test(text),
  state: readState,
  // Meta's `lead_status` only says that the form was sent, and a ticket's that it was paid.
  stage: (text) =>
    !/^(?:created|completed?|ok|success|aprovado|pago|confirmado|attending)$/i.test(text),
  status: (text) => /abert|andamento|ganh|vendid|perdid|pausad|open|won|lost/i.test(text),
  owner: (text) => /\p{L}/u.test(text),
  dealValue: (text) => /\d/.test(text),
  // Pipedrive's "Origem" says how the record was made.
  source: (text) => !/^(?:import|api|manually ?created|automation)$/i.test(text),
  // A post's `event` may be "lead.created".
  fair: (text) => !/^\w+[._]\w+$/.test(text),
  metaId: (text) => /^(?:l:)?\d{14,20}$|^\d[.,]\d+E\+?1[4-9]$/i.test(text),
  // A list gives the day, or only says yes or no.
  optedOutAt: Boolean,
  id: isUuid,
};

/** Whether a column's filled cells could be what its title says. One cell is enough, since the rest may be mistakes. */
export function fits(target: Target, cells: readonly string[]): boolean {
  return cells.length === 0 || cells.some(FITS[target] ?? Boolean);
}
