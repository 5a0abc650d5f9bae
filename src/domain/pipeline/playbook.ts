import * as v from 'valibot';

// How the team follows people up, and what it aims for. Admins edit it, and every member's device holds it.

/** The database takes no longer message. */
export const MESSAGE_LIMIT = 1000;
export const MOST_ATTEMPTS = 12;

const cadenceSchema = v.array(v.object({ days: v.number(), message: v.string() }));
const goalsSchema = v.object({
  /** Contracts a month, for the whole team. Zero is no goal. */
  team: v.number(),
  /** The same, by each seller's account. */
  sellers: v.record(v.string(), v.number()),
});

/** What an admin has not written is left out, and takes its default. */
export const playbookSchema = v.object({
  cadence: v.optional(cadenceSchema),
  messages: v.optional(v.record(v.string(), v.string())),
  goals: v.optional(goalsSchema),
});

export type SavedPlaybook = v.InferOutput<typeof playbookSchema>;
type Goals = v.InferOutput<typeof goalsSchema>;

/** What follows the first unanswered attempt, the second, and so on: a wait in business days, and then a message. */
export type Cadence = v.InferOutput<typeof cadenceSchema>;

const DEFAULT_CADENCE: Cadence = [
  {
    days: 1,
    message:
      'Olá, {nome}! Aqui é {vendedor}, da {marca}. Tentei falar com você sobre a franquia. Qual é o melhor horário?',
  },
  {
    days: 2,
    message:
      'Olá, {nome}! Posso tirar suas dúvidas sobre a franquia {modelo} por aqui mesmo, se preferir.',
  },
  {
    days: 3,
    message: 'Olá, {nome}! A franquia da {marca} ainda está nos seus planos?',
  },
  {
    days: 5,
    message:
      'Olá, {nome}! Como não conseguimos conversar, vou parar de procurar você. Quando quiser retomar, é só responder aqui.',
  },
];

/** The message for someone at each stage who is not being chased, and the invitation to a meeting. */
const DEFAULT_MESSAGES = {
  new: 'Olá, {nome}! Aqui é {vendedor}, da {marca}. Vi seu interesse na franquia {modelo}. Podemos conversar?',
  contacted:
    'Olá, {nome}! Aqui é {vendedor}, da {marca}. Vamos marcar uma reunião para eu apresentar a franquia {modelo}?',
  meeting: 'Olá, {nome}! Aqui é {vendedor}, da {marca}. Podemos falar sobre a nossa reunião?',
  cof: 'Olá, {nome}! Aqui é {vendedor}, da {marca}. Conseguiu ler a COF? Posso esclarecer qualquer ponto.',
  invitation:
    'Olá, {nome}! Aqui é {vendedor}, da {marca}. Nossa reunião está marcada para {quando}. {onde}',
};

export type MessageName = keyof typeof DEFAULT_MESSAGES;

export interface Playbook {
  cadence: Cadence;
  messages: Record<MessageName, string>;
  goals: Goals;
}

/** The first message is the team's `whatsapp_template`. An empty message is the default one. */
export function playbookOf(team?: {
  whatsapp_template: string;
  playbook?: SavedPlaybook;
}): Playbook {
  const { cadence = DEFAULT_CADENCE, messages, goals } = team?.playbook ?? {};
  const written = Object.entries({ ...messages, new: team?.whatsapp_template });
  return {
    cadence,
    messages: { ...DEFAULT_MESSAGES, ...Object.fromEntries(written.filter(([, text]) => text)) },
    goals: goals ?? { team: 0, sellers: {} },
  };
}
