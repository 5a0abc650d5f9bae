import assert from 'node:assert/strict';
import { createUser } from '../../../src/host/backend/accounts';
import { getMeta } from '../../../src/store/meta';

// Signing in is slow, so each person does it twice before the first run. One of those sessions is
// really ended, and its token stands in for every token of a session that ends during a run.

/** Gives an account with a `token` that works, and an `endedToken`. */
export async function makeAccount(backend, name) {
  const login = { email: `${name}@example.com`, password: 'senha-de-teste' };
  const id = await createUser(backend, { ...login, fullName: name, cost: 4 });
  async function signIn() {
    const reply = await backend.fetch(`${backend.url}/auth/v1/token?grant_type=password`, {
      method: 'POST',
      headers: { apikey: backend.keys.publishable, 'Content-Type': 'application/json' },
      body: JSON.stringify(login),
    });
    return (await reply.json()).access_token;
  }
  const endedToken = await signIn();
  await backend.query('delete from auth.sessions where user_id = $1', [id]);
  const token = await signIn();
  const [{ session }] = await backend.query(
    'select to_json(sessions)::text as session from auth.sessions where user_id = $1',
    [id],
  );
  return { id, name, email: login.email, token, endedToken, session };
}

/** Counts each session that the server has ended, and puts its row back for the person's next sign-in. */
export async function noteEndedSessions({ backend, people }) {
  const open = await backend.query('select user_id from auth.sessions');
  for (const person of people.filter(({ id }) => !open.some(({ user_id }) => user_id === id))) {
    person.sessionsEnded += 1;
    await backend.query(
      'insert into auth.sessions select * from json_populate_record(null::auth.sessions, $1::text::json)',
      [person.session],
    );
  }
}

/** Someone changes their password, or signs out everywhere, on a device outside the simulation. */
export async function endSessions(world) {
  const { id } = world.random.pick([...world.admins.map(({ person }) => person), ...world.sellers]);
  await world.backend.query('delete from auth.sessions where user_id = $1', [id]);
  await noteEndedSessions(world);
}

/** For a device whose session has ended, once it has been online. */
export async function checkLocked({ name, db }) {
  assert.equal((await getMeta(db, 'account'))?.role, undefined, `${name}'s panel is still open`);
  const held = (await db.leads.count()) + (await db.orphans.count());
  assert.equal(held, 0, `${name} kept its leads after its session had ended`);
}
