import { randomUUID } from 'node:crypto';
import { dataOf } from '../support/api-client';

/** Takes a new person to a step of the COF's delivery, on either stage. No sender runs, so the code is read from the queue. */
export function candidateSteps(stage, admin) {
  const call = (name, args) => dataOf(admin.call(name, args));
  const queued = async (lead, event) => {
    const sql = `select args, token from private.mails join private.deliveries using (id)
      join private.mailboxes on hash = mailbox where lead_id = $1 and event = $2`;
    return (await stage.query(sql, [lead, event]))[0];
  };

  /** The arguments of `add_cof`. */
  async function uploaded() {
    const version = randomUUID();
    await dataOf(admin.storage('cof').upload(`${version}.pdf`));
    return { version, name: 'COF', model: null, file_name: 'cof.pdf', sha256: 'a'.repeat(64) };
  }

  async function sent(work = {}) {
    const [lead, file] = [randomUUID(), await uploaded()];
    await call('add_cof', file);
    await stage.service.insert('form_submissions', {
      id: lead,
      form_id: 'contact',
      data: { name: 'Visitante Teste', email: `${lead}@example.com` },
      work: { meetingDate: '2099-01-05', ...work },
    });
    await call('send_cof', { lead, version: file.version });
    return { lead, version: file.version, token: (await queued(lead, 'mail.cof')).args.token };
  }

  return {
    uploaded,
    sent,
    /** The token that unsubscribes them. */
    mailed: async () => ({ token: (await queued((await sent()).lead, 'mail.cof')).token }),
    async downloaded() {
      const { lead, token } = await sent();
      await call('request_cof_code', { token });
      const { code } = (await queued(lead, 'mail.code')).args;
      const { pass } = await call('check_cof_code', { token, code });
      await dataOf(stage.service.call('record_cof_download', { token, pass }));
      return { token, pass };
    },
  };
}
