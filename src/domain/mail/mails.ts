import * as v from 'valibot';
import type { Message } from '../language';
import { DELIVERY_STATES, healthSchema, logEntrySchema } from '../sync/destinations';

/** By the event that a mail has in the queue. */
export const MAIL_NAMES = {
  'mail.link': { pt: 'Página do candidato', en: "Candidate's page" },
  'mail.meeting': { pt: 'Convite para reunião', en: 'Meeting invitation' },
  'mail.cof': { pt: 'Envio da COF', en: 'COF sent' },
  'mail.code': { pt: 'Código de verificação', en: 'Verification code' },
  'mail.receipt': { pt: 'Comprovante da COF', en: 'COF receipt' },
  'mail.confirmation': { pt: 'Confirmação de cadastro', en: 'Confirmation of a new lead' },
  invitation: { pt: 'Convite para a equipe', en: 'Invitation to the team' },
  test: { pt: 'Teste', en: 'Test' },
} satisfies Record<string, Message>;

export const MAIL_STATES = {
  waiting: DELIVERY_STATES.waiting,
  retrying: DELIVERY_STATES.retrying,
  // The SMTP server has taken it. Whether it reached a mailbox, nobody here knows.
  delivered: { tone: 'success', label: { pt: 'Enviado', en: 'Sent' } },
  printed: { tone: 'neutral', label: { pt: 'Só impresso', en: 'Only printed' } },
  failed: DELIVERY_STATES.failed,
  skipped: DELIVERY_STATES.skipped,
} as const;

const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] =>
  Object.keys(table) as Key[];

export const mailSchema = v.object({
  id: v.string(),
  event: v.picklist(keysOf(MAIL_NAMES)),
  address: v.string(),
  state: v.picklist(keysOf(MAIL_STATES)),
  /** Its last attempt, or else when it was queued. */
  at: v.string(),
  next_at: v.nullable(v.string()),
  /** Why it failed, or was not sent. */
  error: v.nullable(v.string()),
});

export const loggedMailSchema = v.pipe(
  v.object({ ...logEntrySchema.entries, ...mailSchema.entries, can_resend: v.boolean() }),
  // A mail that was withheld has the reason in place of a reply.
  v.transform((mail) =>
    mail.error === 'withheld' ? { ...mail, error: mail.reply, reply: null } : mail,
  ),
);

const smtpSchema = v.object({
  host: v.string(),
  port: v.number(),
  /** From the start of the connection. Otherwise it is by STARTTLS. */
  tls: v.boolean(),
  username: v.string(),
  sender_address: v.string(),
  sender_name: v.string(),
  reply_to: v.string(),
  /** Where the links in a mail lead. */
  site: v.string(),
});

export const mailSettingsSchema = v.object({
  /** The destination's, once anything has been set or sent. */
  id: v.nullable(v.string()),
  mode: v.nullable(v.picklist(['smtp', 'printed'])),
  smtp: v.nullable(smtpSchema),
  /** Those that an admin has changed, by template. */
  texts: v.record(v.string(), v.object({ subject: v.string(), body: v.string() })),
  confirms: v.boolean(),
  health: v.nullable(healthSchema),
  waiting: v.number(),
  /** How many have failed, and can be sent again. */
  failed: v.number(),
});

export type SentMail = v.InferOutput<typeof mailSchema>;
export type LoggedMail = v.InferOutput<typeof loggedMailSchema>;
export type Smtp = v.InferOutput<typeof smtpSchema>;
export type MailSettings = v.InferOutput<typeof mailSettingsSchema>;
