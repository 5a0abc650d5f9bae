import { onTestFinished } from 'vitest';
import { dataOf } from './api-client';
import { ADMIN } from './backend';
import { addCof, CPF } from './cof';
import { lead, storeLeads } from './leads';
import { startMailbox } from './mailbox';

export const MARIA = { name: 'Maria Teste', phone: '(11) 98765-4321', email: 'maria@example.com' };

/** Gives the server a way to mail: `smtp` or `printed`. No sender runs, so each mail stays in its queue. */
async function setUpMail(backend, mode) {
  if (mode === 'printed')
    return backend.query('update private.sender set prints_mail_for = $1', [backend.url]);
  const mailbox = await startMailbox();
  onTestFinished(() => mailbox.close());
  await mailbox.setUp(backend.query);
  return mailbox;
}

/** One person, and what an admin and that person can do about the COF with no screen. */
export async function cofScene(backend, { mail = 'smtp', data = MARIA, ...rest } = {}) {
  const person = lead(data, rest);
  await storeLeads(backend, [person]);
  const mailbox = mail && (await setUpMail(backend, mail));
  const { client: admin } = await backend.signIn(ADMIN);
  const asCandidate = (name, args) => dataOf(backend.client().rpc(name, args));

  const scene = {
    person,
    mailbox,
    add: (version) => addCof(admin, version),
    send: (version) => dataOf(admin.rpc('send_cof', { lead: person.id, version })),
    withdraw: (version) => dataOf(admin.rpc('withdraw_cof', { version })),
    link: () => dataOf(admin.rpc('candidate_link', { lead: person.id })),
    async lastCode() {
      const [{ code }] = await backend.query(
        `select args ->> 'code' as code from private.mails where args ? 'code'`,
      );
      return code;
    },
    /** The candidate's three steps. */
    async receive() {
      const [, token] = (await scene.link()).split('#');
      await asCandidate('request_cof_code', { token });
      const { pass } = await asCandidate('check_cof_code', { token, code: await scene.lastCode() });
      const body = JSON.stringify({ token, pass });
      await backend.fetch(`${backend.url}/functions/v1/candidate/cof`, { method: 'POST', body });
      const signer = { full_name: data.name, cpf: CPF, accepted: true };
      return asCandidate('confirm_cof', { token, pass, ...signer });
    },
  };
  return scene;
}
