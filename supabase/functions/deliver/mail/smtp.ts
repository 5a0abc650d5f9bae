import { createTransport, type SendMailOptions } from 'nodemailer';
import type { Smtp } from '../lease.ts';
import type { Attempt, Place } from '../post.ts';

/** What nodemailer adds to an error. */
interface SmtpError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** A failed handshake comes as an error of the socket, which only its words tell from any other. */
const TLS_WORDS = /certificate|ssl|tls|corrupt message/i;

function failureOf({ code, command, message, response, responseCode: status }: SmtpError): Attempt {
  const reply = response ?? message;
  // With no status, so that it is tried again: the fault is the server's, and not this mail's.
  if (code === 'ETLS' || (!status && TLS_WORDS.test(message))) return { error: 'tls', reply };
  if (!status) return { error: code === 'ETIMEDOUT' ? 'timeout' : 'network', reply };
  if (status < 500) return { status, error: 'deferred', reply };
  // 530 asks for a login that was not given.
  if (code === 'EAUTH' || status === 530) return { status, error: 'bad_password', reply };
  if (command === 'MAIL FROM') return { status, error: 'bad_sender', reply };
  // 5.7 is a refusal by policy, such as of relaying, which says nothing of the address.
  const isAddress = command === 'RCPT TO' && !/^\d+[ -]5\.7\./.test(reply);
  return { status, error: isAddress ? 'bad_recipient' : 'refused', reply };
}

/** One attempt. It connects to the address that the guard passed, and the certificate must be for the host's name. */
export async function sendOverSmtp(
  smtp: Smtp,
  { address, isLoopback }: Place,
  message: SendMailOptions,
  deadlineMs: number,
): Promise<Attempt> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), deadlineMs);
  try {
    const { response } = await createTransport({
      host: address,
      port: smtp.port,
      secure: smtp.tls,
      requireTLS: !isLoopback,
      ...(smtp.host !== address && { servername: smtp.host }),
      tls: { rejectUnauthorized: !isLoopback },
      // Left out, it would be the machine's name, which a hosted function may not ask for.
      name: new URL(smtp.site).hostname,
      auth: smtp.username ? { user: smtp.username, pass: smtp.password ?? '' } : undefined,
      disableFileAccess: true,
      disableUrlAccess: true,
    }).sendMail({ ...message, signal: deadline.signal });
    return { status: 250, reply: response };
  } catch (error) {
    return deadline.signal.aborted ? { error: 'timeout' } : failureOf(error as SmtpError);
  } finally {
    clearTimeout(timer);
  }
}
