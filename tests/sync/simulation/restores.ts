import assert from 'node:assert/strict';
import { readServer } from './server';
import { noteEndedSessions } from './sessions';
import { setRole } from './team';

// In a run that restores a backup, an admin and a destination are removed after that backup was taken.

export const REMOVED_URL = 'http://removed.test/events';

export async function addWhatWillBeRemoved({ backend, dismissed }) {
  await backend.query('insert into public.admins (email) values ($1)', [dismissed.email]);
  await backend.query(
    `insert into private.destinations (kind, name, url, secret, events)
     values ('webhook', 'Antigo', $1, private.new_secret(), '{lead.created}')`,
    [REMOVED_URL],
  );
}

export async function remove({ backend, dismissed }) {
  await backend.query('delete from public.admins where email = $1', [dismissed.email]);
  await backend.query('delete from private.destinations where url = $1', [REMOVED_URL]);
}

/** Half of the restores end with `finish_restore`. The others are left to the admins' devices. */
export async function afterRestore(world) {
  const { backend, ledger, random, admins, dismissed } = world;
  if (random.below(2)) {
    await backend.query('select public.finish_restore($1)', [admins[0].person.email]);
    await noteEndedSessions(world);
    ledger.restoreFinished = true;
    const revived = await backend.query('select from private.members where id = $1', [
      dismissed.id,
    ]);
    assert.deepEqual(revived, [], 'A restore gave access back to someone who had been removed');
    await backend.query(`update private.destinations set disabled = false where name = 'CRM'`);
  }
  ledger.goBack(await readServer(backend));
  for (const person of world.people) await setRole(world, person, person.role);
}

export async function checkRemovals({ backend, people }) {
  const [{ team, destinations, strangers }] = await backend.query(`select
    array(select email from public.admins order by email) as team,
    array(select name from private.destinations) as destinations,
    array(select id::text from public.form_submissions
          where private.is_open(work) and work ->> 'owner_id' not in (select id::text from private.owners)) as strangers`);
  assert.deepEqual(
    { team, destinations },
    { team: people.map(({ email }) => email).sort(), destinations: ['CRM'] },
    'A removal was not repeated, or one was made up',
  );
  assert.deepEqual(strangers, [], 'An open lead has an owner who is not on the team');
}
