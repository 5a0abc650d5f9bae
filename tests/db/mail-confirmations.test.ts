import { beforeEach, expect, test } from 'vitest';
import { withMail } from '../support/mail';

const world = withMail();
const { submit, queue, queueLink, setWork, send, fates } = world;
const ANA = 'ana@example.com';
const recipients = () => world.mailbox.mails.flatMap((mail) => mail.recipients);
const wayOut = (address) => /#sair=(\w+)/.exec(world.mailbox.to(address)[0].text)[1];
const nextDay = () =>
  world.backend.query(
    `update private.mailboxes set confirmed_at = confirmed_at - interval '1 day'`,
  );
const optedOut = async () =>
  (
    await world.backend.query(
      `select id from public.form_submissions where work ->> 'optedOutAt' is not null`,
    )
  ).map(({ id }) => id);

const told = async (lead, kind) =>
  (
    await world.backend.query(
      'select data from activities where person_id = $1 and kind = $2 order by position',
      [lead, kind],
    )
  ).map(({ data }) => data);

beforeEach(() => world.admin.call('set_confirmations', { wanted: true }));

test('none is sent while they are off, not even one that was waiting', async () => {
  await submit({ email: ANA });
  await world.admin.call('set_confirmations', { wanted: false });
  await submit({ email: 'bia@example.com' });
  await send();
  expect(recipients()).toEqual([]);
});

test('a mailbox gets one a day, however its address is spelt', async () => {
  const spellings = ['anateste@gmail.com', 'AnaTeste@Gmail.com', 'ana.teste+1@gmail.com'];
  await Promise.all(spellings.map((email, at) => submit({ email, name: `Nome${at} Teste` })));
  await send();
  expect(recipients()).toHaveLength(1);
  await nextDay();
  await submit({ email: spellings[0] });
  await send();
  expect(recipients()).toHaveLength(2);
});

test('it holds a first name, and nothing else that was typed, nor the link to a page', async () => {
  await submit({ name: 'ana Sobrenome', email: ANA, city: 'Cidade', message: 'Mensagem' });
  await submit({ name: 'evil.com Teste', email: 'bia@example.com' });
  await send();
  expect(world.mailbox.to(ANA)[0].text).toContain('Olá, Ana!');
  expect(world.mailbox.to('bia@example.com')[0].text).toContain('Olá!');
  for (const { subject, text, html } of world.mailbox.mails) {
    expect(subject + text + html).not.toMatch(/Sobrenome|Cidade|Mensagem|evil|candidato#(?!sair=)/);
  }
});

test('spam, tests, imports, restores, fillers, lists and those who opted out get none', async () => {
  await submit({ email: 'spam@example.com' }, { context: { trap: true } });
  await submit({ email: 'prova@example.com' }, { context: { test: true } });
  await submit({ email: 'naotem@example.com' });
  await submit({ email: 'a@example.com, b@example.com' });
  await world.backend.query(
    `insert into public.form_submissions (form_id, data, came_by)
     select 'contact', jsonb_build_object('name', 'Ana Teste', 'email', way || '@example.com'), way from unnest('{import, restore}'::text[]) as way`,
  );
  const [{ id }] = await world.backend.query(
    `select id from public.form_submissions where came_by = 'import'`,
  );
  await setWork(id, { optedOutAt: new Date().toISOString() });
  await submit({ email: 'import@example.com' });
  await submit({ email: 'import@example.com', name: 'Outro Nome' });
  await setWork(await submit({ email: 'marcado@example.com' }), { spam: true });
  await submit({ email: ANA });
  await send();
  expect(recipients()).toEqual([ANA]);
});

test('a failure to queue it does not cost the lead', async () => {
  await world.backend.query('alter table private.mails add constraint broken check (false)');
  try {
    expect(await fates(await submit({ email: ANA }))).toEqual([]);
  } finally {
    await world.backend.query('alter table private.mails drop constraint broken');
  }
});

test('past a hundred in an hour they are not sent, and a code goes ahead of those that wait', async () => {
  const lead = await submit({ email: ANA });
  await world.backend.query(
    `insert into public.form_submissions (form_id, data)
     select 'contact', jsonb_build_object('email', nth || '@example.com') from generate_series(2, 100) as nth`,
  );
  expect(await fates(await submit({ name: 'Bia Teste', email: 'bia@example.com' }))).toEqual([
    'skipped: too_many',
  ]);
  await queue('code', lead, { code: '123456' });
  await send({ shouldStop: (tried) => tried > 0 });
  expect(world.mailbox.mails).toHaveLength(3);
  expect((await fates(lead))[0]).toBe('delivered');
});

test('unsubscribing opts out whoever has that address, until the team lifts it', async () => {
  const lead = await submit({ email: ANA });
  await send();
  await expect(world.visit('unsubscribe', { token: 'wrong' })).rejects.toThrow('unknown_link');
  await world.visit('unsubscribe', { token: wayOut(ANA) });
  await world.visit('unsubscribe', { token: wayOut(ANA) });
  expect(await optedOut()).toEqual([lead]);
  expect(await told(lead, 'opt_out')).toMatchObject([{ how: 'unsubscribe', unverified: true }]);
  await expect(queueLink(lead)).rejects.toThrow('opted_out');

  await setWork(lead, { optedOutAt: null });
  await queueLink(lead);
  await send();
  expect(recipients()).toEqual([ANA, ANA]);
});

test("a stranger who gave someone's phone stops only their own address, and that outlives an erasure", async () => {
  const [phone, stranger] = ['11987654321', 'estranho@example.com'];
  const person = await submit({ email: ANA, phone });
  await submit({ email: stranger, phone });
  await send();
  expect(await fates(person)).toEqual(['delivered', 'delivered']);
  await world.visit('unsubscribe', { token: wayOut(stranger) });
  expect(await optedOut()).toEqual([]);

  await world.backend.query('delete from public.form_submissions');
  await nextDay();
  expect(await fates(await submit({ email: stranger }))).toEqual([]);
});

test('"Não fui eu" stops the mailbox, marks the address as wrong and opts nobody out', async () => {
  const lead = await submit({ email: ANA });
  await send();
  expect(world.mailbox.to(ANA)[0].text).toContain('escolha “Não fui eu”');
  for (let tap = 0; tap < 2; tap++)
    await world.visit('unsubscribe', { token: wayOut(ANA), wrong_address: true });
  expect(await optedOut()).toEqual([]);
  expect(await told(lead, 'mailbox')).toEqual([{ address: ANA, step: 'wrong' }]);
  await expect(queueLink(lead)).rejects.toThrow('opted_out');
});

test("a stopped address shows on each record that has it, and a member can reopen one of a person's own", async () => {
  const [phone, address] = ['11987654321', 'segundo@example.com'];
  const lead = await submit({ email: ANA, phone });
  await submit({ email: address, phone });
  await send();
  await world.visit('unsubscribe', { token: wayOut(address) });
  const namesake = await submit({ name: 'Bia Teste', email: address });
  await setWork(lead, { 'contact:email': address });
  await expect(queueLink(lead)).rejects.toThrow('opted_out');

  const reopen = (args) => world.admin.call('reopen_mailbox', args);
  await expect(reopen({ lead: namesake, address: ANA })).rejects.toThrow('unknown_address');
  await reopen({ lead, address });
  await queueLink(lead);
  for (const person of [lead, namesake])
    expect((await told(person, 'mailbox')).map(({ step }) => step)).toEqual(['stopped', 'open']);
});
