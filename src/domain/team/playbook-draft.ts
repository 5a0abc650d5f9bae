// The cadence and the messages while an admin edits them.
import { dequal } from 'dequal';
import { tidyText } from '../formats/text';
import type { Message } from '../language';
import {
  MESSAGE_LIMIT,
  type MessageName,
  type Playbook,
  type SavedPlaybook,
} from '../pipeline/playbook';

/** In business days. The database takes no longer wait. */
export const LONGEST_WAIT = 60;

export const MESSAGE_NAMES = [
  'new',
  'contacted',
  'meeting',
  'cof',
  'invitation',
] as const satisfies MessageName[];

const BLANKS = ['{nome}', '{vendedor}', '{marca}', '{modelo}'];
const INVITATION_BLANKS = [...BLANKS, '{quando}', '{onde}'];

/** A wait that is not a number is NaN. */
export type Draft = Pick<Playbook, 'cadence' | 'messages'>;

/** What is saved, or contested, as a whole. */
export type Part = 'cadence' | MessageName;

function valueOf({ cadence, messages }: Draft, part: Part): unknown {
  return part === 'cadence' ? tidySteps(cadence) : tidyText(messages[part]);
}

function tidySteps(cadence: Draft['cadence']): Draft['cadence'] {
  return cadence.map(({ days, message }) => ({ days, message: tidyText(message) }));
}

export function changedParts(before: Draft, after: Draft): Part[] {
  return (['cadence', ...MESSAGE_NAMES] as const).filter(
    (part) => !dequal(valueOf(before, part), valueOf(after, part)),
  );
}

/** The parts that this admin and a colleague have both changed since `base`, and not in the same way. */
export function contestedParts(base: Draft, mine: Draft, latest: Draft): Part[] {
  const [theirs, differing] = [changedParts(base, latest), changedParts(mine, latest)];
  return changedParts(base, mine).filter(
    (part) => theirs.includes(part) && differing.includes(part),
  );
}

/** Only the parts that changed, so that a colleague's change to any other stays. */
export function changeOf(base: Draft, mine: Draft): { template?: string; playbook: SavedPlaybook } {
  const parts = changedParts(base, mine);
  const { new: template, ...messages } = Object.fromEntries(
    parts.flatMap((part) => (part === 'cadence' ? [] : [[part, tidyText(mine.messages[part])]])),
  );
  const cadence = parts.includes('cadence') ? tidySteps(mine.cadence) : undefined;
  return { template, playbook: { cadence, messages } };
}

export function waitProblem(days: number): Message | undefined {
  if (Number.isInteger(days) && days >= 1 && days <= LONGEST_WAIT) return undefined;
  return {
    pt: `Use um número inteiro de 1 a ${LONGEST_WAIT}.`,
    en: `Use a whole number from 1 to ${LONGEST_WAIT}.`,
  };
}

export function messageProblem(typed: string, part: Part): Message | undefined {
  const text = tidyText(typed);
  // The database counts code points.
  const excess = Array.from(text).length - MESSAGE_LIMIT;
  const blanks = part === 'invitation' ? INVITATION_BLANKS : BLANKS;
  const unknown = text
    .match(/\{[^{}]{0,30}\}/g)
    ?.find((one) => !blanks.includes(one.toLowerCase()));
  if (excess > 0) {
    return {
      pt: `O limite é de ${MESSAGE_LIMIT} caracteres. Tire ${excess}.`,
      en: `The limit is ${MESSAGE_LIMIT} characters. Take out ${excess}.`,
    };
  }
  if (!unknown) return undefined;
  return {
    pt: `${unknown} não é preenchido nesta mensagem. Use ${blanks.join(', ')}.`,
    en: `${unknown} means nothing in this message. Use ${blanks.join(', ')}.`,
  };
}

export function isSound(draft: Draft, part: Part): boolean {
  return part === 'cadence'
    ? draft.cadence.every(
        ({ days, message }) => !waitProblem(days) && !messageProblem(message, part),
      )
    : !messageProblem(draft.messages[part], part);
}
