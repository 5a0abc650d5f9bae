import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from './settings';

const HOSTED = {
  VITE_SUPABASE_URL: 'https://project.example.com',
  VITE_SUPABASE_ANON_KEY: 'sb_publishable_x',
};
const legacyKey = (role: string) =>
  `e30.${Buffer.from(JSON.stringify({ role })).toString('base64url')}.x`;

test('an empty setting is an unset one', () => {
  const settings = readSettings({ PORT: '', HOST: ' ', DATA_DIR: '', ADMIN_PASSWORD: '' });
  expect(settings).toEqual(readSettings({}));
  expect(settings).toMatchObject({ port: 4173, host: '127.0.0.1', dataDir: resolve('.data') });
});

test.each(['https://project.example.com/', ' HTTPS://Project.example.com/rest/v1/ '])(
  'the project address may be pasted as %j',
  (VITE_SUPABASE_URL) => {
    expect(readSettings({ ...HOSTED, VITE_SUPABASE_URL })).toEqual(readSettings(HOSTED));
  },
);

test('a legacy anon key is accepted', () => {
  const VITE_SUPABASE_ANON_KEY = legacyKey('anon');
  expect(readSettings({ ...HOSTED, VITE_SUPABASE_ANON_KEY }).site).toMatchObject({
    VITE_SUPABASE_ANON_KEY,
  });
});

test.each([
  [{ PORT: '65536' }, 'PORT'],
  [{ PORT: '-1' }, 'PORT'],
  [{ ALLOW_LOCAL_DESTINATIONS: 'true' }, 'ALLOW_LOCAL_DESTINATIONS'],
  [{ META_GRAPH_URL: 'v26.0' }, 'META_GRAPH_URL'],
  [{ ADMIN_EMAIL: 'admin' }, 'ADMIN_EMAIL'],
  [{ ADMIN_PASSWORD: '12345' }, 'ADMIN_PASSWORD'],
  [{ VITE_LEAD_WEBHOOK_URL: 'example.com/hook' }, 'VITE_LEAD_WEBHOOK_URL'],
  [{ VITE_LEAD_WEBHOOK_URL: 'https://user:secret@example.com/hook' }, 'VITE_LEAD_WEBHOOK_URL'],
  [{ VITE_SUPABASE_URL: HOSTED.VITE_SUPABASE_URL }, 'Set both'],
  [{ ...HOSTED, VITE_SUPABASE_ANON_KEY: 'sb_secret_x' }, 'is a secret key'],
  [{ ...HOSTED, VITE_SUPABASE_ANON_KEY: legacyKey('service_role') }, 'is a secret key'],
  [{ SUPABASE_PUBLISHABLE_KEY: 'same', SUPABASE_SECRET_KEY: 'same' }, 'must differ'],
])('%j is refused', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});
