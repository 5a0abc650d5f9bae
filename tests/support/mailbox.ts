import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export const SMTP_LOGIN = { username: 'vitrine', password: 'senha-do-smtp' };

/**
 * A real SMTP server on loopback. With `secure` it speaks TLS from the start, with the `key` and
 * `cert` that are given or else with smtp-server's own. Any other option is smtp-server's too.
 */
export async function startMailbox(options = {}) {
  /** As mailparser reads them, with the envelope's `recipients` and the `raw` text. */
  const mails = [];
  const logins = [];
  const answers = new Map();
  const reply = (step, subject, done) => {
    const answer = answers.get(step);
    const code = typeof answer === 'function' ? answer(subject) : answer;
    if (code === 'hang') return;
    const [responseCode, text = `answered ${code}`] = [code].flat();
    done(code ? Object.assign(new Error(text), { responseCode }) : undefined);
  };
  const server = new SMTPServer({
    disabledCommands: options.secure ? [] : ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect: (_session, done) => reply('connect', undefined, done),
    onAuth({ username, password }, { secure, servername }, done) {
      logins.push({ username, password, secure, servername });
      const isRight = username === SMTP_LOGIN.username && password === SMTP_LOGIN.password;
      done(isRight ? null : new Error('Wrong password'), { user: username });
    },
    onMailFrom: ({ address }, _session, done) => reply('from', address, done),
    onRcptTo: ({ address }, _session, done) => reply('to', address, done),
    async onData(stream, { envelope }, done) {
      const raw = Buffer.concat(await stream.toArray()).toString();
      const recipients = envelope.rcptTo.map(({ address }) => address);
      const mail = { ...(await simpleParser(raw)), recipients, raw };
      reply('data', mail, (refusal) => {
        if (!refusal) mails.push(mail);
        done(refusal);
      });
    },
    ...options,
  });
  // A client that gives up is what several tests are about.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.server.address();

  /** The arguments of `save_mail` for this server. `site` is where the links in a mail lead. */
  const settings = (site = 'https://franquia.example') => ({
    host: '127.0.0.1',
    port,
    tls: Boolean(options.secure),
    ...SMTP_LOGIN,
    sender_address: 'expansao@franquia.example',
    site,
  });

  return {
    mails,
    logins,
    settings,
    /** The mails that reached `address`, oldest first. */
    to: (address) => mails.filter(({ recipients }) => recipients.includes(address)),
    /** At `connect`, `from`, `to` or `data`: a status, `[status, text]`, `hang`, nothing to accept, or a function that gives one. */
    answer: (step, answer) => void answers.set(step, answer),
    /** Sets a backend up to send here, with no admin needed. Its sender must allow loopback. */
    async setUp(query, site) {
      const { password, ...smtp } = { sender_name: '', reply_to: '', ...settings(site) };
      await query('select private.mail_destination()');
      await query(
        `update private.destinations set smtp = $1::text::jsonb, secret = $2 where kind = 'mail'`,
        [JSON.stringify(smtp), password],
      );
    },
    reset() {
      answers.clear();
      mails.length = logins.length = 0;
    },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
