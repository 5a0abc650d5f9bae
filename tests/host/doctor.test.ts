import { beforeEach, expect, test, vi } from 'vitest';
import { examine } from '../../src/host/doctor/examine';
import { originOf } from '../../src/host/doctor/find-site';
import { checkHttps } from '../../src/host/doctor/site-checks';
import { withApi } from '../../src/host/server/api';
import { listen } from '../../src/host/server/listen';
import { ADMIN } from '../support/backend';
import { runCommand } from '../support/command';
import { sharedServer } from '../support/server';

/** What the doctor finds wrong at an address: each check's problem and remedy, by its name. */
async function faultsAt(address) {
  const lines = [];
  const healthy = await examine(address, (line) => lines.push(line));
  const faults = [...lines.join('\n').matchAll(/^FAULT +(.+?): (.+\n {7}\S.+)/gm)];
  expect(healthy).toBe(faults.length === 0);
  return Object.fromEntries(faults.map(([, name, text]) => [name, text]));
}

const only = (check, pattern) => ({ [check]: expect.stringMatching(pattern) });

const at = (path, fault) => (request, response, next) =>
  path.test(request.url) ? fault(request, response, next) : next(request, response);

const answer =
  (status, body = '', headers = {}) =>
  (_request, response) =>
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));

const rewrite = (url) => (request, response, next) =>
  next(Object.assign(request, { url }), response);

const sending = (headers) => (request, response, next) => {
  Object.assign(request.headers, headers);
  return next(request, response);
};

/** Replaces a header of the real answer, or with no value takes it out. */
const header = (name, value) => (request, response, next) => {
  const writeHead = response.writeHead.bind(response);
  response.writeHead = (status, headers = {}) => {
    for (const entry of Object.entries(headers)) response.setHeader(...entry);
    if (value) response.setHeader(name, value);
    else response.removeHeader(name);
    return writeHead(status);
  };
  return next(request, response);
};

const A_DAY = header('cache-control', 'max-age=86400');
const AUTH = { mailer_autoconfirm: false, disable_signup: false };

/** The check that must fail, what it must say, and where which fault is put. */
const NETWORK_FAULTS = [
  ['Site', /answers 502/, /^/, answer(502)],
  ['Site', /is not a Vitrine build/, /^/, answer(200, '<h1>Padaria</h1>')],
  ['Site', /incomplete or out of date/, /^\/deployment/, rewrite('/unknown')],
  ['Site', /redirect count/, /^/, answer(302, '', { location: '/' })],
  ['Headers', /\/ lacks .* Content-Security-Policy\./, /^/, header('content-security-policy')],
  [
    'Headers',
    /\/admin lacks .* Referrer-Policy\./,
    /^\/admin/,
    header('referrer-policy', 'unsafe-url'),
  ],
  [
    'Pages',
    /modelo-loja answers 301/,
    /^\/modelo-loja$/,
    answer(301, '', { location: '/modelo-loja/' }),
  ],
  ['Pages', /not with its own page/, /^\/modelo-loja$/, rewrite('/')],
  ['Pages', /max-age=86400.*old page/, /^\/modelo-loja$/, A_DAY],
  ['Routes', /\/admin\/leads answers 404/, /^\/admin\//, rewrite('/unknown')],
  ['Routes', /\/estande .* not with the shell/, /^\/estande/, rewrite('/')],
  ['Routes', /unknown address answers 200/, /^\/[\da-f-]{36}$/, rewrite('/')],
  ['Service worker', /max-age=86400/, /^\/service-worker/, A_DAY],
  ['Service worker', /no Cache-Control/, /^\/service-worker/, header('cache-control')],
  [
    'Service worker',
    /not with a script/,
    /^\/service-worker/,
    header('content-type', 'text/plain'),
  ],
  ['Service worker', /shell.html answers 404/, /^\/shell/, answer(404)],
  ['Assets', /download it again/, /^\/assets/, header('cache-control', 'no-cache')],
  ['Assets', /uncompressed/, /^\/assets/, sending({ 'accept-encoding': 'identity' })],
  ['Assets', /missing script answers 200/, /^\/assets\/[\da-f-]{36}\.js/, rewrite('/')],
  ['Backend', /there is none/, /^\/rest/, answer(405)],
  ['Backend', /refuses the site's key/, /^\/rest/, sending({ apikey: 'sb_publishable_wrong' })],
  ['Backend', /answers 540 "Paused"/, /^\/rest/, answer(540, { message: 'Paused' })],
  ['Test lead', /answers 200 with no receipt/, /submit_forms/, answer(200, [])],
  ['Test lead', /rate limit/, /submit_forms/, answer(429)],
  ['Privacy', /answers 500, which does not show/, /form_submissions/, answer(500)],
  ['Sign-up', /answers 502/, /^\/auth\/v1/, answer(502)],
  ['Sign-up', /Confirm email/, /^\/auth\/v1/, answer(200, { ...AUTH, mailer_autoconfirm: true })],
  ['Sign-up', /It is off/, /^\/auth\/v1/, answer(200, { ...AUTH, disable_signup: true })],
  ['Storage', /got 404/, /^\/storage/, answer(404, { message: 'no route' })],
  ['COF', /Anyone can list/, /^\/storage\/v1\/object\/list/, answer(200, [{ name: 'a.pdf' }])],
  ['Candidates', /answers 404.*\n.*reaches the server/, /^\/functions\/v1\/candidate/, answer(404)],
];

const SENDER_RAN = 'update private.sender set ran_at = now()';
const LEAK = 'create policy leak on public.';

/** The check that must fail, what it must say, the statement that breaks it and the one that mends it. */
const DATABASE_FAULTS = [
  [
    'Backend',
    /has no read_health.*\n.*Push the migrations/,
    'alter function public.read_health rename to gone',
    'alter function public.gone rename to read_health',
  ],
  [
    'Migrations',
    /lacks 20261229000200\./,
    `update supabase_migrations.schema_migrations set version = '1' where version = '20261229000200'`,
    `update supabase_migrations.schema_migrations set version = '20261229000200' where version = '1'`,
  ],
  [
    'Migrations',
    /no record/,
    'alter schema supabase_migrations rename to gone',
    'alter schema gone rename to supabase_migrations',
  ],
  [
    'Test lead',
    /permission denied/,
    'revoke execute on function public.submit_forms from anon',
    'grant execute on function public.submit_forms to anon',
  ],
  [
    'Privacy',
    /read form_submissions\./,
    `${LEAK}form_submissions for select to anon using (true)`,
    'drop policy leak on public.form_submissions',
  ],
  // These two tables are empty, so reading them would show nothing.
  [
    'Privacy',
    /read document_versions\./,
    `${LEAK}document_versions using (true)`,
    'drop policy leak on public.document_versions',
  ],
  [
    'Privacy',
    /read erased_submissions\./,
    'alter table public.erased_submissions disable row level security',
    'alter table public.erased_submissions enable row level security',
  ],
  [
    'Privacy',
    /read lease_deliveries\(\)\./,
    'grant execute on function public.lease_deliveries to anon',
    'revoke execute on function public.lease_deliveries from anon',
  ],
  [
    'Storage',
    /is private/,
    `update storage.buckets set public = false where id = 'media'`,
    `update storage.buckets set public = true where id = 'media'`,
  ],
  [
    'COF',
    /is public.*\n.*turn "Public bucket" off/,
    `update storage.buckets set public = true where id = 'cof'`,
    `update storage.buckets set public = false where id = 'cof'`,
  ],
  [
    'COF',
    /no "cof" bucket/,
    `update storage.buckets set id = 'gone' where id = 'cof'`,
    `update storage.buckets set id = 'cof' where id = 'gone'`,
  ],
  [
    'Storage',
    /no "media" bucket/,
    `update storage.buckets set id = 'gone' where id = 'media'`,
    `update storage.buckets set id = 'media' where id = 'gone'`,
  ],
  ['Sender', /never run/, 'update private.sender set ran_at = null', SENDER_RAN],
  [
    'Sender',
    /over an hour/,
    `update private.sender set ran_at = now() - interval '2 hours'`,
    SENDER_RAN,
  ],
  [
    'Sender',
    /have waited/,
    `insert into private.deliveries (destination_id, event, queued_at)
     select id, 'test', now() - interval '1 hour' from private.destinations`,
    'delete from private.deliveries',
  ],
];

let server, backend, deployment;

/** Puts a fault in front of the site, which lists only two pages: reading them all is most of a run. */
function inject(fault = (request, response, next) => next(request, response)) {
  const shortened = at(/^\/deployment/, answer(200, deployment));
  server.intercept((request, response, next) =>
    fault(request, response, (...passed) => shortened(...passed, next)),
  );
}

beforeEach(async () => {
  server = await sharedServer();
  backend = server.backend;
  const whole = await (await fetch(`${server.url}/deployment.json`)).json();
  deployment = { ...whole, pages: ['/', '/modelo-loja'] };
  inject();
  await backend.createUser({ ...ADMIN, admin: true });
  await backend.query(SENDER_RAN);
  const { client } = await backend.signIn(ADMIN);
  await client
    .rpc('save_destination', { name: 'CRM', url: 'https://crm.example.com/' })
    .throwOnError();
});

test('the command passes a sound site, leaves only a test lead, and exits 1 on a fault', async () => {
  server.intercept();
  const doctor = (...args) => runCommand({ PORT: 'unread' }, { args: ['doctor', ...args] });
  const sound = doctor(server.url);
  expect([await sound.exitCode, sound.stderr]).toEqual([0, '']);
  expect(sound.stdout).toMatch(/^(ok .+\n){17}\nNo fault found\.\n$/);
  expect(await backend.query('select context, alerted_at from public.form_submissions')).toEqual([
    { context: { test: true }, alerted_at: null },
  ]);
  expect(await backend.query('select from private.deliveries')).toEqual([]);

  inject(at(/^\/rest/, answer(503)));
  const [broken, unaimed] = [doctor(server.url), doctor()];
  expect([await broken.exitCode, await unaimed.exitCode]).toEqual([1, 1]);
  expect(broken.stdout).toContain('1 fault found. The checks that need the backend did not run.');
  expect(unaimed.stderr).toContain("Give the site's address");
});

test('each fault of the host or gateway fails its own check, and no other', async () => {
  const withSecretKey = sending({ apikey: backend.keys.secret });
  for (const [check, says, path, fault] of [
    ...NETWORK_FAULTS,
    [
      'Privacy',
      /read form_submissions, find_source\(\), lease_deliveries/,
      /^\/rest/,
      withSecretKey,
    ],
  ]) {
    inject(at(path, fault));
    expect.soft(await faultsAt(server.url)).toEqual(only(check, says));
  }
});

test('each fault of the database fails its own check, and no other', async () => {
  for (const [check, says, breaking, mending] of DATABASE_FAULTS) {
    await backend.query(breaking);
    const faults = await faultsAt(server.url).finally(() => backend.query(mending));
    expect.soft(faults).toEqual(only(check, says));
  }
  expect(await faultsAt(server.url)).toEqual({});
});

test('an address is taken as people type it, and a dead one is explained', async () => {
  expect(
    ['example.com', 'Example.com/admin?a=http://b', 'https://example.com/'].map(originOf),
  ).toEqual(Array(3).fill('https://example.com'));
  expect(await faultsAt(`${new URL(server.url).host}/admin/`)).toEqual({});
  for (const typed of ['my site', 'ftp://example.com', 'https//example.com', './dist', 'http://'])
    expect(() => originOf(typed)).toThrow("not a site's address");
  expect(await faultsAt(server.url.replace('http', 'https'))).toEqual(
    only('Site', /not speak HTTPS/),
  );

  const bare = await listen('127.0.0.1', 0);
  bare.serve(answer(301, '', { location: server.url }));
  expect(await faultsAt(bare.url)).toEqual({});

  const deadline = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(deadline.signal);
  bare.serve(() => deadline.abort(new DOMException('', 'TimeoutError')));
  const hung = await faultsAt(bare.url).finally(() => timeout.mockRestore());
  expect(hung).toEqual(only('Site', /no answer came in 10 s/));

  await bare.close();
  expect(await faultsAt(bare.url)).toEqual(only('Site', /nothing is listening/));
});

test('plain HTTP is a fault, for the site or its backend, unless it is on this machine', () => {
  const check = (origin, supabaseUrl) => () => checkHttps({ origin, deployment: { supabaseUrl } });
  expect(check('http://example.com', '')).toThrow('http://example.com is plain HTTP');
  expect(check('https://example.com', 'http://db.example.com')).toThrow('db.example.com is plain');
  expect(check('https://example.com', 'https://db.example.com')).not.toThrow();
  expect(check('http://localhost:4173', '')).not.toThrow();
});

test("a backend on another origin must let the site's pages read it, and have its functions deployed", async () => {
  const gateway = await listen('127.0.0.1', 0);
  const elsewhere = { supabaseUrl: gateway.url, supabaseKey: backend.keys.publishable };
  server.intercept(at(/^\/deployment/, answer(200, { ...deployment, ...elsewhere })));
  const api = withApi(backend, answer(404));
  gateway.serve(api);
  expect(await faultsAt(server.url)).toEqual({});
  gateway.serve((request, response) =>
    header('access-control-allow-origin')(request, response, api),
  );
  expect(await faultsAt(server.url)).toEqual(only('Backend', /Access-Control-Allow-Origin/));
  for (const [check, name, status, says] of [
    ['Sources', 'receive', 404, /"receive" is not deployed.*\n.*Deploy it/],
    ['Candidates', 'candidate', 401, /asks its callers for a key.*\n.*--no-verify-jwt/],
    ['Candidates', 'candidate', 503, /answers 503.*\n.*function's log/],
  ]) {
    const fault = at(new RegExp(`^/functions/v1/${name}`), answer(status));
    gateway.serve((request, response) => fault(request, response, api));
    expect(await faultsAt(server.url)).toEqual(only(check, says));
  }
  await gateway.close();
});
