import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { MESSAGE_LIMIT, MOST_ATTEMPTS, playbookOf } from '../../src/domain/pipeline/playbook';
import { LONGEST_WAIT } from '../../src/domain/team/playbook-draft';
import { ADMIN, sharedBackend } from '../support/backend';

let backend, admin;
beforeAll(async () => {
  backend = await sharedBackend();
  admin = (await backend.signIn(await backend.createUser({ ...ADMIN, admin: true }))).client;
});

const save = (change) =>
  admin.rpc('save_team_settings', {
    rule: null,
    template: null,
    playbook: typeof change === 'string' ? change : JSON.stringify(change),
  });
const stored = async () => (await admin.rpc('list_team')).data.playbook;
const steps = (length, step) =>
  Array.from({ length }, () => ({ days: 1, message: 'Olá', ...step }));

test('a save changes only the parts and messages that it names, and null gives back a default', async () => {
  const { new: _first, ...messages } = playbookOf().messages;
  const cadence = steps(MOST_ATTEMPTS, { days: LONGEST_WAIT, message: '🙂'.repeat(MESSAGE_LIMIT) });
  const goals = { team: 8, sellers: { [randomUUID()]: 0 } };
  await save({ cadence, messages });
  await save({ goals, messages: { cof: 'Leu a COF?' } });
  expect(await stored()).toEqual({ cadence, goals, messages: { ...messages, cof: 'Leu a COF?' } });
  await save({ cadence: null, messages: { cof: null } });
  expect(await stored()).toEqual({ goals, messages: { ...messages, cof: undefined } });
});

test.each([
  ['a JSON object', '{'],
  ['a JSON object', []],
  ['only cadence, messages and goals', { script: 1 }],
  ['a list of steps', { cadence: {} }],
  [`at most ${MOST_ATTEMPTS} steps`, { cadence: steps(MOST_ATTEMPTS + 1) }],
  [`1 to ${LONGEST_WAIT}`, { cadence: [7] }],
  [`1 to ${LONGEST_WAIT}`, { cadence: steps(1, { days: 1.5 }) }],
  [`1 to ${LONGEST_WAIT}`, { cadence: steps(1, { days: LONGEST_WAIT + 1 }) }],
  [`${MESSAGE_LIMIT} characters`, { cadence: steps(1, { message: null }) }],
  [`${MESSAGE_LIMIT} characters`, { messages: { cof: 'a'.repeat(MESSAGE_LIMIT + 1) } }],
  ['must be an object', { messages: 'Olá' }],
  ['only contacted', { messages: { lost: 'Olá' } }],
  ['team and sellers', { goals: 5 }],
  ['0 to 100000', { goals: { team: -1, sellers: {} } }],
  ['0 to 100000', { goals: { team: 1, sellers: { [randomUUID()]: '2' } } }],
  ['the id of an account', { goals: { team: 1, sellers: { ana: 2 } } }],
])('a wrong playbook is refused with "%s"', async (words, change) => {
  const { status, error } = await save(change);
  expect([status, error.message]).toEqual([400, expect.stringContaining(words)]);
});

test('a script cannot store a playbook that devices could not read', async () => {
  const table = backend.client(backend.keys.secret).from('sync_state');
  const { error } = await table.update({ playbook: { cadence: 5 } }).eq('singleton', true);
  expect(error.message).toContain('cadence must be a list of steps');
});
