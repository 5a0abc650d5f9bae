import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SITE, withMail } from '../support/mail';
import { SMTP_LOGIN, startMailbox } from '../support/mailbox';
import { startReceiver } from '../support/receiver';

const world = withMail();
const { submit, queue, queueLink, setWork, arrange, send, sendAll, fates, log, troubles } = world;
const ANA = 'ana@example.com';
const save = (changes) =>
  world.admin.call('save_mail', { ...world.mailbox.settings(), ...changes });
const subjects = () => world.mailbox.mails.map(({ subject }) => subject);
const invite = async (lead, meeting) =>
  world.admin.call('send_meeting', await arrange(lead, meeting));
const unfolded = ({ content }) => content.toString().replaceAll('\r\n ', '');

describe('setting up', () => {
  test('the password is never read back, and stays only with its host', async () => {
    expect(JSON.stringify(await world.admin.call('read_mail'))).not.toContain(SMTP_LOGIN.password);
    await save({ password: null, sender_name: 'Expansão' });
    await world.admin.call('test_mail', { address: ANA });
    await send();
    expect(world.mailbox.to(ANA)[0].from.value[0].name).toBe('Expansão');
    await expect(save({ password: null, host: 'smtp.example.com' })).rejects.toThrow(
      'password_needed',
    );
    await save({ password: null, host: 'smtp.example.com', username: '' });
    expect(await world.backend.query('select secret from private.destinations')).toEqual([
      { secret: null },
    ]);
  });

  test('bad settings are refused by name', async () => {
    await world.backend.query('update private.sender set allows_loopback = false');
    for (const [changes, refusal] of [
      ...['127.0.0.1', 'localhost', '10.0.0.8', 'correio.internal', 'correio', '0x7f.1'].map(
        (host) => [{ host }, 'private_url'],
      ),
      [{ host: 'smtp://smtp.example.com' }, 'invalid_host'],
      [{ host: 'smtp.example.com:465' }, 'invalid_host'],
      [{ port: 70_000 }, 'invalid_port'],
      [{ username: 'a\r\nb' }, 'invalid_username'],
      [{ sender_address: 'Equipe <a@example.com>' }, 'invalid_sender'],
      [{ reply_to: 'a@example.com, b@example.com' }, 'invalid_reply_to'],
      [{ site: 'javascript:alert(1)' }, 'invalid_site'],
    ]) {
      await expect(save({ host: 'smtp.example.com', ...changes })).rejects.toThrow(refusal);
    }
  });

  test('a host whose name has come to lead somewhere private is not connected to', async () => {
    await save({ host: 'smtp.example.com' });
    await world.admin.call('test_mail', { address: ANA });
    await send({ resolve: async () => ['127.0.0.1'], allowsLoopback: false });
    expect(await log()).toMatchObject([{ state: 'failed', error: 'private_address' }]);
    expect(world.mailbox.logins).toEqual([]);
    expect(await troubles()).toEqual([{ name: 'E-mail', health: 'failing' }]);
  });

  test('with no server, mail is printed where it can be, and otherwise refused', async () => {
    const lead = await submit({ email: ANA });
    await world.admin.call('remove_mail');
    await expect(queue('code', lead, { code: '123456' })).rejects.toThrow('no_mail');

    await world.backend.query(
      `update private.sender set prints_mail_for = 'http://localhost:4173'`,
    );
    await queueLink(lead);
    const print = vi.fn();
    await send({ print });
    expect(print.mock.lastCall[0]).toMatchObject({
      to: ANA,
      text: expect.stringContaining('http://localhost:4173/candidato#'),
    });
    expect(await fates(lead)).toEqual(['printed']);
  });

  test('a server that a restore brought back sends nothing until it is saved again', async () => {
    await world.backend.query(`select public.finish_restore('admin@example.com')`);
    const [{ mode }] = await world.backend.query('select private.mail_mode() as mode');
    expect(mode).toBeNull();
    world.admin = await world.member('outra@example.com', 'admin');
    await save({ password: null });
    expect(await world.admin.call('read_mail')).toMatchObject({ mode: 'smtp', health: 'working' });
  });
});

describe('what is sent', () => {
  test('a link has both parts, the brand and a way out, and its token is then forgotten', async () => {
    const lead = await submit({ email: ' Ana@Example.com ' });
    await queueLink(lead);
    await queueLink(lead);
    const token = (await world.admin.call('candidate_link', { lead })).split('#')[1];
    await send({ apiUrl: 'https://api.example' });

    expect(world.mailbox.mails).toHaveLength(1);
    const [{ text, html, raw, from }] = world.mailbox.to(ANA);
    expect(from.value).toEqual([{ name: 'Cota Clara', address: 'expansao@franquia.example' }]);
    for (const part of [text, html]) {
      expect(part).toContain('Olá, Ana!');
      expect(part).toContain(`${SITE}/candidato#${token}`);
    }
    const [, way] =
      /^List-Unsubscribe: <https:\/\/api.example\/functions\/v1\/candidate\/unsubscribe\/(\w+)>/m.exec(
        raw,
      );
    expect(raw).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    expect(text).toContain(`${SITE}/candidato#sair=${way}`);
    expect(way).not.toBe(token);
    expect(await world.stored()).not.toContain(token);
    expect(await fates(lead)).toEqual(['delivered']);
  });

  test('line breaks and markup stay text in every header and body', async () => {
    const nasty = '<b>"x"</b>\r\nBcc: intruso@example.com\r\n\r\nEND:VEVENT';
    const seller = await world.member('vendas@example.com', 'sales', nasty);
    await world.backend.query(
      `insert into public.site_settings (section, settings) values ('logo', $1::text::jsonb)`,
      [JSON.stringify({ text: nasty })],
    );
    await save({ sender_name: nasty });
    await world.admin.call('save_mail_text', {
      template: 'meeting',
      subject: `{marca} ${nasty}`,
      body: `{nome} {vendedor} {marca} ${nasty}`,
    });
    const lead = await submit({ name: nasty, email: ANA });
    await setWork(lead, { owner_id: seller.id });
    await invite(lead, { place: nasty });
    await send();

    const [mail] = world.mailbox.mails;
    expect(mail.recipients).toEqual([ANA]);
    expect(mail.headers.has('bcc')).toBe(false);
    expect(mail.from.value).toHaveLength(1);
    expect(mail.subject).toContain('<b>"x"</b> Bcc: intruso@example.com');
    expect(mail.text).toContain('Local: <b>"x"</b> Bcc:');
    expect(mail.html).not.toContain('<b>');
    expect(mail.html).toContain('&lt;b&gt;&quot;x&quot;');
    expect(unfolded(mail.attachments[0]).match(/^(END:VEVENT|Bcc)/gm)).toEqual(['END:VEVENT']);
  });

  test('an address that is not exactly one is never written to', async () => {
    for (const email of [
      'a@example.com, b@example.com',
      'a@example.com;b@example.com',
      'a@example.com\nb@example.com',
      'Ana <a@example.com>',
      '"a@example.com"@example.com',
      'a%b.com@example.com',
      'naotem@example.com',
      '',
    ]) {
      await expect(queue('code', await submit({ email }), { code: '1' })).rejects.toThrow(
        'no_email',
      );
    }
  });

  test('with no owner, a sentence names the team and a signature loses its line', async () => {
    const body = 'Fale com {vendedor}. {vendedor} responde.\n\n{vendedor}\nEquipe';
    await world.admin.call('save_mail_text', { template: 'code', subject: 'Oi', body });
    await queue('code', await submit({ email: ANA }), { code: '111222' });
    await send();
    expect(world.mailbox.mails[0].text).toContain(
      'Fale com a nossa equipe. A nossa equipe responde.\n\nEquipe',
    );
  });

  test('an edited text is used until it goes back to the default', async () => {
    const lead = await submit({ email: ANA });
    await world.admin.call('save_mail_text', {
      template: 'code',
      subject: 'Oi, {nome}',
      body: 'Segue.',
    });
    await queue('code', lead, { code: '111222' });
    await send();
    await world.admin.call('save_mail_text', { template: 'code' });
    await queue('code', lead, { code: '333444' });
    await send();
    expect(subjects()).toEqual(['Oi, Ana', 'O seu código de verificação · Cota Clara']);
    expect(world.mailbox.mails[0].text).toMatch(/^111222$/m);
  });

  test('a moved meeting replaces its event, a double tap sends once, and a stale one is refused', async () => {
    const lead = await submit({ email: ANA });
    const first = await arrange(lead);
    await world.admin.call('send_meeting', first);
    await send();
    await world.admin.call('send_meeting', first);
    await send();
    await invite(lead, { time: '16:30', sequence: 1 });
    await send();
    await expect(world.admin.call('send_meeting', first)).rejects.toThrow('meeting_changed');

    expect(subjects()).toEqual([
      'Reunião marcada: segunda-feira, 10 de março, às 14:00',
      'Reunião marcada: segunda-feira, 10 de março, às 16:30',
    ]);
    const events = world.mailbox.mails.map(({ attachments }) =>
      unfolded(attachments[0]).match(/^(UID|SEQUENCE|DTSTART):.*/gm),
    );
    expect(events).toEqual([
      [`UID:${lead}-0`, 'SEQUENCE:0', 'DTSTART:20310310T170000Z'],
      [`UID:${lead}-0`, 'SEQUENCE:1', 'DTSTART:20310310T193000Z'],
    ]);
  });

  test('a booking is invited to only once it is confirmed', async () => {
    const slot = { preferred_day: 'sexta', preferred_time: '13h-15h' };
    const lead = await submit({ email: ANA, ...slot }, { form_id: 'scheduling' });
    const args = {
      lead,
      booking: lead,
      agreed: '["sexta", "13h-15h"]',
      calendar_id: lead,
      sequence: 0,
      starts: '2031-03-14T16:00:00Z',
    };
    await expect(world.admin.call('send_meeting', args)).rejects.toThrow('meeting_changed');
    await setWork(lead, { booking: 'confirmed' });
    await world.admin.call('send_meeting', args);
    await send();
    expect(await fates(lead)).toEqual(['delivered']);
  });

  test('only an invitation that still holds reaches the colleague', async () => {
    const tokens = [];
    for (const member_role of ['admin', 'sales']) {
      tokens.push(await world.admin.call('invite_member', { address: ANA, member_role }));
      await world.admin.call('send_invitation', { token: tokens.at(-1) });
    }
    await send();
    expect(world.mailbox.mails).toHaveLength(1);
    const [{ text, raw }] = world.mailbox.to(ANA);
    expect(text).toContain('Gerente Teste convidou');
    expect(text).toContain(`${SITE}/auth#convite=${tokens[1]}`);
    expect(raw).not.toContain('List-Unsubscribe');
    for (const token of tokens) expect(await world.stored()).not.toContain(token);
  });
});

describe('a mail that is still queued', () => {
  test.each([
    ['opted_out', (lead) => setWork(lead, { optedOutAt: new Date().toISOString() })],
    ['trashed', (lead) => setWork(lead, { trashed: true })],
    ['address_changed', (lead) => setWork(lead, { 'contact:email': 'outra@example.com' })],
    ['revoked', (lead) => world.admin.call('revoke_candidate_link', { lead })],
  ])('is stopped: %s', async (reason, change) => {
    const lead = await submit({ email: ANA });
    await queueLink(lead);
    await change(lead);
    await send();
    expect(world.mailbox.mails).toEqual([]);
    expect(await fates(lead)).toEqual([`skipped: ${reason}`]);
    expect(await troubles()).toEqual([]);
  });

  test('is stopped when its meeting is cancelled', async () => {
    const lead = await submit({ email: ANA });
    await invite(lead);
    await setWork(lead, { meeting: 'cancelled' });
    await send();
    expect(await fates(lead)).toEqual(['skipped: meeting_changed']);
  });

  test('goes with its erased person, who leaves no address behind', async () => {
    const lead = await submit({ email: ANA });
    world.mailbox.answer('to', (address) => [450, `${address} is busy`]);
    await invite(lead);
    await send();
    expect(await world.stored()).toContain(ANA);
    await world.backend.query('delete from public.form_submissions where id = $1', [lead]);
    expect(await world.stored()).not.toContain(ANA);
  });

  test('a code goes in spite of an opt-out, gives way to a newer one, and lasts 15 minutes', async () => {
    const lead = await submit({ email: ANA });
    await setWork(lead, { optedOutAt: new Date().toISOString() });
    await expect(invite(lead)).rejects.toThrow('opted_out');
    await queue('code', lead, { code: '111222' });
    await queue('code', lead, { code: '333444' });
    world.mailbox.answer('data', ({ text }) => [451, `Not now: ${text.match(/\d{6}/)}`]);
    await send();
    expect(await fates(lead)).toEqual(['retrying: deferred', 'skipped: replaced']);
    expect(JSON.stringify(await log())).not.toContain('333444');

    world.mailbox.reset();
    await world.backend.query(
      `update private.mails set expires_at = expires_at - interval '15 minutes'`,
    );
    await sendAll();
    expect(await fates(lead)).toEqual(['failed: deferred', 'skipped: replaced']);
    expect(await world.stored()).not.toMatch(/"code"/);
  });
});

describe('when the server fails', () => {
  test('a 4xx is tried again under the same Message-ID', async () => {
    const [lead, seen] = [await submit({ email: ANA }), []];
    world.mailbox.answer('data', ({ messageId }) => seen.push(messageId) === 1 && 451);
    await invite(lead);
    await send();
    expect(await troubles()).toEqual([{ name: 'E-mail', health: 'failing' }]);
    await sendAll();
    expect(seen).toEqual([seen[0], seen[0]]);
    expect(await fates(lead)).toEqual(['delivered']);
    expect(await troubles()).toEqual([]);
  });

  test.each([
    ['to', [550, '5.1.1 No such user'], 'bad_recipient', 0],
    ['to', [554, '5.7.1 Relay denied'], 'refused', 1],
    ['from', 553, 'bad_sender', 1],
    ['data', 554, 'refused', 1],
  ])(
    'a 5xx at %s (%s) ends the mail as %s, until an admin sends it again',
    async (step, answer, error, notices) => {
      const seller = await world.member('vendas@example.com', 'sales');
      const lead = await submit({ email: ANA });
      world.mailbox.answer(step, answer);
      await seller.call('send_meeting', await arrange(lead));
      await send();
      world.mailbox.reset();
      await sendAll();
      expect(await fates(lead, seller)).toEqual([`failed: ${error}`]);
      expect(await troubles()).toHaveLength(notices);
      await world.admin.call('resend_deliveries', { destination: await world.destination() });
      await send();
      expect(await fates(lead, seller)).toEqual(['delivered']);
    },
  );

  test('a link that failed goes again only while it is live, and not after a newer one', async () => {
    const leads = [];
    world.mailbox.answer('from', 553);
    for (const name of ['ana', 'bia', 'cris']) {
      leads.push(await submit({ email: `${name}@example.com` }));
      await queueLink(leads.at(-1));
    }
    await send();
    world.mailbox.reset();
    await world.admin.call('revoke_candidate_link', { lead: leads[1] });
    await queueLink(leads[2]);
    await send();
    expect(await world.admin.call('read_mail')).toMatchObject({ failed: 1 });
    await world.admin.call('resend_deliveries', { destination: await world.destination() });
    await send();
    expect(world.mailbox.mails.flatMap(({ recipients }) => recipients)).toEqual([
      'cris@example.com',
      ANA,
    ]);
    expect(world.mailbox.to(ANA)[0].text).toContain(
      await world.admin.call('candidate_link', { lead: leads[0] }),
    );
  });

  test('a wrong password holds every mail after one round of tries, and the right one lets them go', async () => {
    await save({ password: 'errada' });
    const leads = [];
    for (let count = 0; count < 5; count++) leads.push(await submit({ email: world.newAddress() }));
    for (const lead of leads) await queueLink(lead);
    await send();
    expect(world.mailbox.logins).toHaveLength(3);
    expect(await fates(leads[4])).toEqual(['retrying: bad_password']);
    expect(await troubles()).toEqual([{ name: 'E-mail', health: 'failing' }]);
    await save();
    await send();
    expect(world.mailbox.mails).toHaveLength(5);
  });

  test('while it is down, the admin and the seller are told, and the mail goes once there is a server', async () => {
    const seller = await world.member('vendas@example.com', 'sales');
    const stopped = await startMailbox();
    await save(stopped.settings());
    await stopped.close();
    const lead = await submit({ email: ANA });
    await invite(lead);
    await send();
    expect(await fates(lead, seller)).toEqual(['retrying: network']);
    expect(await troubles()).toEqual([{ name: 'E-mail', health: 'failing' }]);
    await save();
    await send();
    expect(await fates(lead, seller)).toEqual(['delivered']);
  });

  test('while it hangs, a lead is stored and posted to a webhook, and the silence is then shown', async () => {
    const receiver = await startReceiver();
    onTestFinished(receiver.close);
    await world.admin.call('save_destination', { name: 'CRM', url: receiver.url('/crm') });
    const lead = await submit({ email: ANA });
    await invite(lead);
    const connected = new Promise((resolve) =>
      world.mailbox.answer('connect', () => (resolve(), 'hang')),
    );
    const deadlines = vi.spyOn(globalThis, 'setTimeout');
    onTestFinished(() => deadlines.mockRestore());
    const sending = send({ deadlineMs: 54_321 });
    await connected;
    const started = deadlines.mock.calls.filter(([, ms]) => ms === 54_321);

    await submit({ name: 'Bia Teste', email: 'bia@example.com' });
    await send();
    await vi.waitUntil(async () => (await world.admin.call('list_destinations'))[0].waiting === 0);
    expect(receiver.posts('/crm')).toHaveLength(2);
    expect(await fates(lead)).toEqual(['waiting']);

    for (const [giveUp] of started) giveUp();
    await sending;
    expect(await fates(lead)).toEqual(['retrying: timeout']);
  });
});
