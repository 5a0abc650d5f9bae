// Every stage and every field of a person's work, declared once. A field's type, label, control, export
// column and webhook key follow from its row. The sender reads this file under Deno, so it imports nothing.

interface Option {
  pt: string;
  en: string;
  /** The colour of its badge. */
  tone?: 'info' | 'neutral' | 'warning' | 'success' | 'danger';
}

/** In the order that a person goes through them. Reaching a stage sets its `date`, unless that is set. */
export const STAGE_OPTIONS = {
  new: { pt: 'Novo', en: 'New', tone: 'info' },
  contacted: { pt: 'Contatado', en: 'Contacted', tone: 'neutral' },
  meeting: { pt: 'Reunião', en: 'Meeting', tone: 'warning' },
  cof: { pt: 'COF entregue', en: 'COF delivered', tone: 'warning', date: 'cofDate' },
  contract: { pt: 'Contrato', en: 'Contract', tone: 'success', date: 'contractDate' },
  lost: { pt: 'Perdido', en: 'Lost', tone: 'danger' },
} as const satisfies Record<string, Option & { date?: string }>;

/** A `day` is `YYYY-MM-DD`, a `time` is `HH:MM` in São Paulo, an `instant` is as `toISOString` writes it, and an `amount` is a number of reais. */
type Kind =
  | { kind: 'text' | 'day' | 'amount'; options?: never }
  | { kind: 'choice'; options: Readonly<Record<string, Option>> }
  | { kind: 'time' | 'instant' | 'flag'; options?: never; control?: never };

export type WorkField = Kind & {
  /** Null for a field that changes with another, which says the same in words. */
  label: { pt: string; en: string } | null;
  /** Whether the export has a column for it, and the server's webhooks a key. */
  exported: boolean;
  posted: boolean;
  /** The person's page gets a plain control for it: always, or from this stage on and whenever it is set. */
  control?: true | keyof typeof STAGE_OPTIONS;
  /** What it means when it is not set, if not null. */
  unset?: string | boolean;
  /** Fields that make one decision name it here, and win or lose together. So does `private.decision_of`. */
  decision?: string;
  /** It belongs to a single lead, and not to the person. So says `private.person_work`. */
  ofLead?: true;
};

const SHARED = { exported: true, posted: true } as const;
const INTERNAL = { exported: false, posted: false } as const;

export const WORK_FIELDS = {
  stage: {
    kind: 'choice',
    label: { pt: 'Etapa', en: 'Stage' },
    options: STAGE_OPTIONS,
    unset: 'new',
    decision: 'stage',
    ...SHARED,
  },
  lostReason: {
    kind: 'text',
    label: { pt: 'Motivo da perda', en: 'Reason lost' },
    decision: 'stage',
    ...SHARED,
  },
  /** The stage that they were at when they were lost. */
  lostFrom: { kind: 'text', label: null, decision: 'stage', ...INTERNAL },
  /** The owner's account decides. A person may have only a typed name, which could be anyone's. */
  owner_id: { kind: 'text', label: null, decision: 'owner', exported: false, posted: true },
  owner: { kind: 'text', label: { pt: 'Responsável', en: 'Owner' }, decision: 'owner', ...SHARED },
  nextAction: {
    kind: 'day',
    label: { pt: 'Próximo passo', en: 'Next step' },
    decision: 'next_action',
    ...SHARED,
  },
  nextActionTime: {
    kind: 'time',
    label: { pt: 'Horário', en: 'Time' },
    decision: 'next_action',
    ...SHARED,
  },
  /** When someone first tried to reach them. Logging a call sets it. */
  firstContactAt: {
    kind: 'instant',
    label: { pt: 'Primeira tentativa', en: 'First attempt' },
    ...SHARED,
  },
  /** It overrules the stand's rating. */
  temperature: {
    kind: 'choice',
    label: { pt: 'Temperatura', en: 'Temperature' },
    options: {
      hot: { pt: 'Quente', en: 'Hot' },
      warm: { pt: 'Morno', en: 'Warm' },
      cold: { pt: 'Frio', en: 'Cold' },
    },
    control: true,
    ...SHARED,
  },
  cofDate: {
    kind: 'day',
    label: { pt: 'Entrega da COF', en: 'COF delivered on' },
    ...SHARED,
  },
  /** The law asks for the same ten days before a pre-contract or any fee as before the contract. */
  preContractDate: {
    kind: 'day',
    label: { pt: 'Pré-contrato ou taxa', en: 'Pre-contract or fee' },
    control: true,
    ...SHARED,
  },
  contractDate: {
    kind: 'day',
    label: { pt: 'Assinatura do contrato', en: 'Contract signed on' },
    control: 'contract',
    ...SHARED,
  },
  /** The latest meeting that a seller arranged. A fair's booking is on its own lead. */
  meeting: {
    kind: 'choice',
    label: { pt: 'Reunião', en: 'Meeting' },
    options: {
      scheduled: { pt: 'Marcada', en: 'Scheduled', tone: 'info' },
      attended: { pt: 'Compareceu', en: 'Attended', tone: 'success' },
      noShow: { pt: 'Não compareceu', en: 'No-show', tone: 'danger' },
      cancelled: { pt: 'Cancelada', en: 'Cancelled', tone: 'neutral' },
    },
    decision: 'meeting',
    ...SHARED,
  },
  meetingDate: {
    kind: 'day',
    label: { pt: 'Dia da reunião', en: 'Meeting day' },
    decision: 'meeting',
    ...SHARED,
  },
  meetingTime: {
    kind: 'time',
    label: { pt: 'Horário da reunião', en: 'Meeting time' },
    decision: 'meeting',
    ...SHARED,
  },
  meetingPlace: {
    kind: 'text',
    label: { pt: 'Local ou link', en: 'Place or link' },
    decision: 'meeting',
    ...SHARED,
  },
  /** A model's id. It overrules the one that their leads name. */
  model: { kind: 'text', label: { pt: 'Modelo', en: 'Model' }, ...INTERNAL },
  /** What they have to invest, as they told the team. */
  capital: { kind: 'amount', label: { pt: 'Capital', en: 'Capital' }, control: true, ...SHARED },
  dealValue: {
    kind: 'amount',
    label: { pt: 'Valor do negócio', en: 'Deal value' },
    control: true,
    ...SHARED,
  },
  /** What keeps them in their owner's queue until someone answers it. The server sets both. */
  news: {
    kind: 'choice',
    label: { pt: 'Novidade', en: 'News' },
    options: {
      lead: { pt: 'Escreveu de novo', en: 'Wrote again' },
      colleague: { pt: 'Colega registrou algo', en: 'A colleague added something' },
      unsent: { pt: 'Faltam registros', en: 'Entries missing' },
      cof: { pt: 'COF confirmada', en: 'COF confirmed' },
      meetingConfirmed: { pt: 'Confirmou a reunião', en: 'Confirmed the meeting' },
      anotherTime: { pt: 'Pediu outro horário', en: 'Asked for another time' },
      optedOut: { pt: 'Não quer mais contato', en: 'Wants no more contact' },
    },
    decision: 'news',
    ...INTERNAL,
  },
  newsAt: { kind: 'instant', label: null, decision: 'news', ...INTERNAL },
  /** When they asked not to be contacted again. */
  optedOutAt: {
    kind: 'instant',
    label: { pt: 'Não quer contato desde', en: 'No contact wanted since' },
    ...SHARED,
  },
  trashed: {
    kind: 'flag',
    label: { pt: 'Na lixeira', en: 'In the trash' },
    unset: false,
    exported: false,
    posted: true,
  },

  /** It overrules the form's trap. */
  spam: { kind: 'flag', label: { pt: 'Spam', en: 'Spam' }, ofLead: true, ...SHARED },
  /** Who was on duty at the stand, as an admin said when the name on the tablet fitted nobody. */
  consultant: {
    kind: 'text',
    label: { pt: 'Consultor de plantão', en: 'Consultant on duty' },
    ofLead: true,
    ...INTERNAL,
  },
  booking: {
    kind: 'choice',
    label: { pt: 'Agendamento', en: 'Booking' },
    options: {
      requested: { pt: 'Solicitado', en: 'Requested', tone: 'warning' },
      waitlisted: { pt: 'Lista de espera', en: 'Waitlisted', tone: 'neutral' },
      confirmed: { pt: 'Confirmado', en: 'Confirmed', tone: 'info' },
      attended: { pt: 'Compareceu', en: 'Attended', tone: 'success' },
      noShow: { pt: 'Não compareceu', en: 'No-show', tone: 'danger' },
      cancelled: { pt: 'Cancelado', en: 'Cancelled', tone: 'neutral' },
    },
    unset: 'requested',
    decision: 'booking',
    ofLead: true,
    ...SHARED,
  },
  /** The day that a booking was moved to. */
  bookingDate: { kind: 'day', label: null, decision: 'booking', ofLead: true, ...INTERNAL },
  /** The server sets these two: the person has another booking at the fair, or was already lost. */
  bookingRepeated: { kind: 'flag', label: null, ofLead: true, ...INTERNAL },
  bookedAfterLoss: { kind: 'flag', label: null, ofLead: true, ...INTERNAL },
} as const satisfies Record<string, WorkField>;

export type WorkFieldName = keyof typeof WORK_FIELDS;

/** Every field by its name. A map, because a stored name such as `constructor` must find nothing. */
export const DECLARED: ReadonlyMap<string, WorkField> = new Map(Object.entries(WORK_FIELDS));

/** A correction of a detail or an answer is a field too, `contact:<name>`. What the person sent stays as it was: it proves their consent. */
export const CONTACT_PREFIX = 'contact:';
