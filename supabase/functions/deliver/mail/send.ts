import type { MailLease, QueuedMail } from '../lease.ts';
import { type Attempt, findPlace, forLog, type Network, type Outcome } from '../post.ts';
import { messageOf, writeMail } from './message.ts';
import { sendOverSmtp } from './smtp.ts';

export interface MailOptions extends Network {
  /** Where the Edge Functions are served, if that is not the site's own address. */
  apiUrl?: string;
  /** What the embedded server does with each mail until there is an SMTP server. */
  print?(mail: { to: string; subject: string; text: string }): void;
}

/** A server may quote what it was sent. */
function withoutSecrets(
  reply: string,
  { args, unsubscribe }: QueuedMail,
  { smtp }: MailLease,
): string {
  const { token, code } = args as { token?: string; code?: string };
  return [token, code, unsubscribe, smtp?.password].reduce<string>(
    (text, secret) => (secret ? text.replaceAll(secret, '…') : text),
    reply,
  );
}

/** Gives the function that makes one attempt at each of a lease's mails. */
async function channelFor(
  lease: MailLease,
  options: MailOptions,
  deadlineMs: number,
): Promise<(mail: QueuedMail) => Promise<Attempt>> {
  const { smtp, site } = lease;
  const { print, apiUrl = site } = options;
  if (!smtp) {
    return async (mail) => {
      if (!print) return { error: 'no_server' };
      print(writeMail(mail, lease));
      return {};
    };
  }
  const place = await findPlace(smtp.host, options, deadlineMs);
  if ('error' in place) return async () => place;
  return async (mail) =>
    sendOverSmtp(smtp, place, messageOf(mail, lease, smtp, apiUrl), deadlineMs);
}

/** A lease has only a few mails, and each gets a connection of its own. */
export async function sendMails(
  lease: MailLease,
  options: MailOptions,
  deadlineMs: number,
): Promise<Outcome[]> {
  const send = await channelFor(lease, options, deadlineMs);
  return Promise.all(
    lease.deliveries.map(async (mail) => {
      const attempt = await send(mail).catch(
        // One that cannot be written must not hold up the others.
        (error: unknown): Attempt => ({ error: 'network', reply: String(error) }),
      );
      const reply = attempt.reply && forLog(withoutSecrets(attempt.reply, mail, lease));
      return { id: mail.id, ...attempt, reply };
    }),
  );
}
