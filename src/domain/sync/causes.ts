import type { Messages } from '../language';

/** What changes a record with no member behind it: the candidate's own doing, or the rule of retention. */
export const causeMessages = {
  receipt: {
    pt: 'O lead confirmou o recebimento da COF',
    en: 'The lead confirmed receiving the COF',
  },
  optOut: {
    pt: 'O próprio lead decidiu se quer contato',
    en: 'The lead chose whether to be contacted',
  },
  answer: { pt: 'O lead respondeu sobre a reunião', en: 'The lead answered about the meeting' },
  retention: {
    pt: 'O prazo de retenção levou o lead à lixeira',
    en: 'The retention period moved the lead to the trash',
  },
} satisfies Messages;

export type Cause = keyof typeof causeMessages;
