import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { ADMIN, sharedBackend } from './backend';
import { startMailbox } from './mailbox';
import { allowLoopback, makeDue, testSender } from './sender';
import { submission } from './submissions';

export const SITE = 'https://franquia.example';

/** Gives each of a file's tests an empty backend that sends to an empty mailbox, with an admin. */
export function withMail() {
  const world = {
    async member(email, role, fullName) {
      const user = await world.backend.createUser({ email, role, fullName });
      const { client } = await world.backend.signIn(user);
      return { id: user.id, call: (name, args) => callAs(client, name, args) };
    },
    visit: (name, args) => callAs(world.backend.client(), name, args),
    /** Sends a form as somebody new, and gives the lead's id. */
    async submit(data, rest) {
      const lead = submission({ name: 'Ana Teste', phone: '', ...data }, rest);
      await world.visit('submit_forms', { batch: JSON.stringify([lead]) });
      return lead.id;
    },
    queue: (template, lead, args = {}) =>
      world.backend.query(
        'select private.queue_mail($1, private.person_named($2), $3::text::jsonb)',
        [template, lead, JSON.stringify(args)],
      ),
    queueLink: async (lead) =>
      world.queue('link', lead, {
        token: (await world.admin.call('candidate_link', { lead })).split('#')[1],
      }),
    setWork: (lead, work) =>
      world.backend.query(
        'update public.form_submissions set work = work || $2::text::jsonb where id = $1',
        [lead, JSON.stringify(work)],
      ),
    /** Arranges a meeting, and gives the arguments that invite its person. */
    async arrange(lead, { day = '2031-03-10', time = '14:00', place = '', sequence = 0 } = {}) {
      await world.setWork(lead, {
        meeting: 'scheduled',
        meetingDate: day,
        meetingTime: time,
        meetingPlace: place,
      });
      const starts = Date.parse(`${day}T${time}-03:00`);
      return {
        lead,
        agreed: JSON.stringify([day, time, place]),
        calendar_id: `${lead}-0`,
        sequence,
        starts: new Date(starts).toISOString(),
        ends: new Date(starts + 3_600_000).toISOString(),
        place,
      };
    },
    send: (options) => testSender(world.backend.query, options)(),
    sendAll: async () => (await makeDue(world.backend.query), world.send()),
    /** What became of a person's mails, newest first, as `state` or `state: why`. */
    fates: async (lead, who = world.admin) =>
      (await who.call('read_person_mails', { lead })).map(({ state, error }) =>
        error ? `${state}: ${error}` : state,
      ),
    destination: async () => (await world.admin.call('read_mail')).id,
    log: async () =>
      world.admin.call('read_delivery_log', { destination: await world.destination() }),
    troubles: async () =>
      (await world.admin.call('pull_changes', { after_revision: 0, removed_after: 0 })).team
        .troubles,
    /** Every row that mail keeps, as one text. */
    async stored() {
      const [{ text }] = await world.backend.query(
        `select concat((select json_agg(t) from private.mails t), (select json_agg(t) from private.mailboxes t),
           (select json_agg(t) from private.deliveries t)) as text`,
      );
      return text;
    },
    newAddress: () => `${randomUUID()}@example.com`,
  };

  beforeAll(async () => {
    [world.backend, world.mailbox] = [await sharedBackend(), await startMailbox()];
  });
  afterAll(() => world.mailbox.close());
  beforeEach(async () => {
    await world.backend.reset();
    world.mailbox.reset();
    await allowLoopback(world.backend.query);
    world.admin = await world.member(ADMIN.email, 'admin', 'Gerente Teste');
    await world.admin.call('save_mail', world.mailbox.settings(SITE));
  });
  return world;
}

async function callAs(client, name, args) {
  const { data, error } = await client.rpc(name, args);
  if (error) throw new Error(error.message);
  return data;
}
