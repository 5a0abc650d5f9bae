import type { Message } from '../language';

/**
 * The reasons that the panel offers, which are stored as text in their author's language.
 * `private.loss_reason` has the same texts, so that the results can tell marketing these and never what someone typed.
 */
export const LOSS_REASONS = {
  silent: { pt: 'Sem resposta', en: 'No reply' },
  funds: { pt: 'Sem capital no momento', en: 'No funds for now' },
  rival: { pt: 'Escolheu outra rede', en: 'Chose another network' },
  gaveUp: { pt: 'Desistiu', en: 'Gave up' },
  wrongNumber: { pt: 'Número errado', en: 'Wrong number' },
} as const satisfies Record<string, Message>;

/** Each known text, with its reason. Earlier releases wrote the first. */
export const REASON_TEXTS: ReadonlyMap<string, string> = new Map([
  ['Não respondeu', 'silent'],
  ...Object.entries(LOSS_REASONS).flatMap(([reason, texts]) =>
    Object.values(texts).map((text) => [text, reason] as const),
  ),
]);

/** A key of `LOSS_REASONS`, or `other` for a typed text, or empty for none. */
export function lossReasonOf(text: string): string {
  return text && (REASON_TEXTS.get(text) ?? 'other');
}
