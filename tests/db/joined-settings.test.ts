import { expect, test } from 'vitest';
import { sharedBackend } from '../support/backend';

test("a request's settings are in force for its next statement, and never hold up a rollback", async () => {
  const { query } = await sharedBackend();
  const set = (name, value) => query(`SELECT set_config('${name}', $1, true)`, [value]);
  const read = () => query(`select current_user as role, current_setting('request.path') as path`);

  await query('BEGIN');
  expect(await set('role', 'anon'), 'it waits, so it has no result').toEqual([]);
  await set('request.path', "/it's $1");
  expect(await read()).toEqual([{ role: 'anon', path: "/it's $1" }]);

  await set('role', 'no_such_role');
  await query('ROLLBACK');
  expect(await read()).toEqual([{ role: 'postgres', path: '' }]);
});
