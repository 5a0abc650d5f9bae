import { lookup } from 'node:dns/promises';
import { GRAPH_URL } from '../../../supabase/functions/deliver/graph';
import { createSender } from '../../../supabase/functions/deliver/sender';
import type { Backend } from './backend';
import { callThrough } from './call';

const POLL_MS = 500;

/** Shows a mail in the terminal. A control character in it could move the cursor or change the colours. */
export function printMail({
  to,
  subject,
  text,
}: {
  to: string;
  subject: string;
  text?: string;
}): void {
  const whole = `\nE-mail to ${to} (printed, not sent): ${subject}\n${text ?? ''}\n`;
  console.log(whole.replace(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu, ' '));
}

/**
 * Runs the sender beside the embedded backend, and gives the function that stops it. With a
 * `siteUrl`, mail is printed until an admin sets up an SMTP server, and its links lead there.
 */
export async function startSender(
  backend: Backend,
  allowsLoopback: boolean,
  graphUrl = GRAPH_URL,
  siteUrl?: string,
): Promise<() => void> {
  await backend.query('update private.sender set allows_loopback = $1, prints_mail_for = $2', [
    allowsLoopback,
    siteUrl ?? null,
  ]);
  // This is the only sender, so the leases that a killed one held need not run out.
  for (const queue of ['deliveries', 'source_posts', 'meta_pages']) {
    await backend.query(
      `update private.${queue} set next_at = now() where next_at between now() and now() + interval '1 minute'`,
    );
  }
  let stopped = false;
  const send = createSender({
    call: callThrough(backend.query),
    resolve: async (host) => (await lookup(host, { all: true })).map(({ address }) => address),
    allowsLoopback,
    graphUrl,
    print: printMail,
    shouldStop: () => stopped,
  });
  const report = (error: unknown): unknown => stopped || console.warn(`Sender: ${error}`);
  const timer = setInterval(() => send().catch(report), POLL_MS);
  return () => {
    stopped = true;
    clearInterval(timer);
  };
}
