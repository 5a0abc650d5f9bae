import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { standingAnswer } from '@/domain/candidate/answers';
import { splitPerson } from '../../src/domain/people/regrouping';
import { ADMIN } from '../support/backend';
import { withMail } from '../support/mail';

const world = withMail();
const { submit, setWork, arrange, visit } = world;
const ANA = { name: 'Ana Teste', phone: '(11) 98765-4321', email: 'ana@example.com' };
const STRANGER = { ...ANA, email: 'outro@example.com' };

const query = (...args) => world.backend.query(...args);
const linkOf = (lead, who = world.admin) => who.call('candidate_link', { lead });
const tokenOf = async (lead) => (await linkOf(lead)).split('#')[1];
const read = (token) => visit('read_candidate', { token });
const opens = (token) => read(token).then(Boolean, () => false);
const revoke = (lead) => world.admin.call('revoke_candidate_link', { lead });
const told = async (kind) =>
  (await query('select data from public.activities where kind = $1 order by position', [kind])).map(
    ({ data }) => data,
  );
const newsOf = async (lead) =>
  (await query(`select work from public.form_submissions where id = $1`, [lead]))[0].work.news;
const answer = (token, plan, said, message = '') =>
  visit('answer_meeting', { token, plan: JSON.stringify(plan), answer: said, message });
const book = (who, preferred_time = '13h-15h') =>
  submit(
    { ...who, preferred_day: 'segunda', preferred_time },
    { form_id: 'scheduling', context: { event_id: 'feira', date: '2031-03-10' } },
  );
const join = (one, other) =>
  query('select private.join_people(private.person_named($1), private.person_named($2), $3)', [
    one,
    other,
    randomUUID(),
  ]);
const split = (lead) =>
  query('select private.split_person(private.person_named($1), array[$1::uuid], $2)', [
    lead,
    randomUUID(),
  ]);
const remove = (lead) => query('delete from public.form_submissions where id = $1', [lead]);

describe('a link', () => {
  test('is the same when asked for again, which starts its 90 days anew', async () => {
    const lead = await submit(ANA);
    const link = await linkOf(lead);
    expect(link).toMatch(/^\/candidato#[0-9a-f]{32}$/);
    await query(`update private.candidate_links set expires_at = now() + interval '1 day'`);
    expect(await linkOf(await submit(ANA))).toBe(link);
    expect(
      await query(
        `select round(extract(epoch from expires_at - now()) / 86400)::int as days from private.candidate_links`,
      ),
    ).toEqual([{ days: 90 }]);
  });

  test.each([
    ['is old', () => query('update private.candidate_links set expires_at = now()')],
    ['was revoked', revoke],
    ['is of someone in the trash', (lead) => setWork(lead, { trashed: true })],
    ['is of spam', (lead) => setWork(lead, { spam: true })],
    ['is of someone erased', remove],
    [
      'went to a phone since corrected',
      (lead) => setWork(lead, { 'contact:phone': '(11) 91234-5678' }),
    ],
    [
      'went to an e-mail since corrected',
      (lead) => setWork(lead, { 'contact:email': 'a@example.com' }),
    ],
    ['went to an e-mail since removed', (lead) => setWork(lead, { 'contact:email': '' })],
  ])('that %s is answered as a wrong one is', async (_, end) => {
    const lead = await submit(ANA);
    const token = await tokenOf(lead);
    expect(await read(token)).toMatchObject({ name: ANA.name });
    await end(lead);
    const reply = (tried) => world.backend.client().rpc('read_candidate', { token: tried });
    const wrong = await reply('wrong');
    expect(wrong).toMatchObject({ status: 404, data: null, error: { message: 'unknown_link' } });
    for (const dead of [token, '', null]) expect(await reply(dead)).toEqual(wrong);
    await expect(answer(token, {}, 'confirmed')).rejects.toThrow('unknown_link');
  });

  test('outlives a respelling and an added e-mail, but not a correction of that e-mail once it was given out', async () => {
    const lead = await submit({ ...ANA, email: '' });
    const token = await tokenOf(lead);
    await setWork(lead, {
      'contact:phone': '+55 11 98765-4321',
      'contact:email': 'errado@example.com',
    });
    expect(await tokenOf(lead)).toBe(token);
    await setWork(lead, { 'contact:email': ANA.email });
    expect(await opens(token)).toBe(false);
    expect(await opens(await tokenOf(lead))).toBe(true);
  });

  test('ends for good when its person is joined to someone with other contacts', async () => {
    const [ana, bia] = [
      await submit(ANA),
      await submit({ name: 'Bia Teste', email: 'bia@example.com' }),
    ];
    const [anas, bias] = [await tokenOf(ana), await tokenOf(bia)];
    await join(ana, bia);
    expect([await opens(anas), await opens(bias)]).toEqual([false, false]);
    await split(bia);
    expect([await opens(anas), await opens(bias)]).toEqual([false, false]);
  });

  test("stays with its person's record when a stranger's earlier lead is split off", async () => {
    const [stranger, ana] = [await submit(STRANGER), await submit(ANA)];
    await setWork(stranger, { 'contact:email': ANA.email });
    const token = await tokenOf(ana);
    await split(stranger);
    expect(await tokenOf(ana)).toBe(token);
  });

  test.each([
    ['stranger', ANA, STRANGER],
    ['real person', STRANGER, ANA],
  ])(
    'ends when the %s, whose e-mail the record had adopted, is split off and takes it',
    async (_who, ...sent) => {
      const [first, later] = [await submit(sent[0]), await submit(sent[1])];
      await setWork(first, { 'contact:email': sent[1].email, 'contact:city': 'Maringá' });
      const token = await tokenOf(first);
      const [{ leads }] = await query(
        'select private.person_json(private.person_named($1)) as leads',
        [first],
      );
      const [previewed] = splitPerson({ ...leads[0], later: leads.slice(1) }, [later], {});
      await split(later);
      expect(await opens(token)).toBe(false);
      const [{ work }] = await query('select work from form_submissions where id = $1', [first]);
      expect([work, previewed.work]).toEqual([{ 'contact:city': 'Maringá' }, work]);
    },
  );

  test('passes on from a deleted first lead only to the same contacts, and goes with its person', async () => {
    const [first, second, third] = [await submit(ANA), await submit(ANA), await submit(STRANGER)];
    const token = await tokenOf(first);
    await remove(first);
    expect(await tokenOf(second)).toBe(token);
    await remove(second);
    expect(await opens(token)).toBe(false);
    await remove(third);
    expect(await query('select from private.candidate_links')).toEqual([]);
  });

  test("is not given to a colleague's seller or to marketing", async () => {
    const [owner, colleague, marketing] = [
      await world.member('a@example.com', 'sales'),
      await world.member('b@example.com', 'sales'),
      await world.member('c@example.com', 'marketing'),
    ];
    const lead = await submit(ANA);
    await setWork(lead, { owner_id: owner.id });
    const link = await linkOf(lead, owner);
    for (const [name, args] of [
      ['candidate_link', { lead }],
      ['read_candidate_link', { lead }],
      ['revoke_candidate_link', { lead }],
      ['share_candidate_link', { lead, link, how: 'email' }],
    ]) {
      await expect(colleague.call(name, args)).rejects.toThrow('unknown_person');
      await expect(marketing.call(name, args)).rejects.toThrow('not_admin');
    }
  });

  test("is e-mailed once to the record's address, and not once it has ended or they have opted out", async () => {
    const lead = await submit(ANA);
    const later = await submit(STRANGER);
    const share = (link) =>
      world.admin.call('share_candidate_link', { lead: later, link, how: 'email' });
    const link = await linkOf(later);
    await Promise.all([share(link), share(link)]);
    await world.send();
    expect(world.mailbox.mails).toHaveLength(1);
    expect(world.mailbox.to(ANA.email)[0].text).toContain(link);
    await revoke(lead);
    await revoke(lead);
    await expect(share(link)).rejects.toThrow('link_ended');
    await setWork(lead, { optedOutAt: new Date().toISOString() });
    await expect(share(await linkOf(lead))).rejects.toThrow('opted_out');
    expect(await told('link')).toEqual([{ step: 'email', mail: 'smtp' }, { step: 'revoked' }]);
  });
});

describe('the page', () => {
  test('has nothing that the team wrote, and no e-mail of its members', async () => {
    const seller = await world.member('segredo@example.com', 'sales');
    const lead = await submit(ANA);
    await setWork(lead, {
      owner_id: seller.id,
      stage: 'lost',
      lostReason: 'segredo',
      temperature: 'cold',
      dealValue: 54_321,
      'note:1': 'segredo',
    });
    expect(await read(await tokenOf(lead))).toEqual({
      name: ANA.name,
      step: 'paused',
      consultant: { name: null, whatsapp: null },
      meetings: [],
      cof: { sending: null, withdrawn: false, signing_from: null, receipts: [] },
      opted_out: false,
    });
  });

  test("shows its owner's WhatsApp, which only they or an admin can set", async () => {
    const seller = await world.member('a@example.com', 'sales', 'Vendedor Teste');
    const lead = await submit(ANA);
    await setWork(lead, { owner_id: seller.id });
    const save = (who, member, number) => who.call('save_whatsapp', { member: member.id, number });
    const shown = async () => (await read(await tokenOf(lead))).consultant;
    await save(seller, seller, '5511912345678');
    expect(await shown()).toEqual({ name: 'Vendedor Teste', whatsapp: '5511912345678' });
    await expect(save(seller, world.admin, '5511912345678')).rejects.toThrow();
    await expect(save(seller, seller, '11 abc')).rejects.toThrow('invalid_phone');
    await save(world.admin, seller, '');
    expect((await shown()).whatsapp).toBeNull();
  });

  test.each([
    ['after', ANA, STRANGER],
    ['before', STRANGER, ANA],
  ])(
    'keeps apart what a stranger with the same name and phone sent %s the person',
    async (_, first, second) => {
      const lead = await book(first);
      const other = await book({ ...second, name: 'Ana Maria Teste' }, '15h-17h');
      expect(
        await query('select person_id from public.form_submissions where id = $1', [other]),
      ).toEqual([{ person_id: lead }]);
      const token = await tokenOf(other);
      const { name, meetings } = await read(token);
      expect([name, ...meetings.map(({ plan }) => plan.booking)]).toEqual([ANA.name, lead]);
      const plan = { ...meetings[0].plan, booking: other, time: '15h-17h' };
      await expect(answer(token, plan, 'confirmed')).rejects.toThrow('meeting_changed');
      expect((await world.admin.call('read_candidate_link', { lead: other })).email).toBe(
        first.email,
      );
    },
  );

  test('a GET changes nothing, and neither does reading', async () => {
    const lead = await submit(ANA);
    await arrange(lead);
    const token = await tokenOf(lead);
    const state = () =>
      query(
        'select (select max(revision) from public.form_submissions), json_agg(links) as links from private.candidate_links as links',
      );
    const before = await state();
    const plan = JSON.stringify((await read(token)).meetings[0].plan);
    const member = await world.backend.signIn(ADMIN);
    for (const client of [world.backend.client(), member.client]) {
      for (const [name, args] of [
        ['answer_meeting', { token, plan, answer: 'confirmed' }],
        ['candidate_link', { lead }],
        ['share_candidate_link', { lead, link: `#${token}`, how: 'email' }],
        ['revoke_candidate_link', { lead }],
      ]) {
        const { error } = await client.rpc(name, args, { get: true });
        expect(await state(), name).toEqual(before);
        expect(error, name).not.toBeNull();
      }
    }
  });
});

describe('an answer', () => {
  async function invited(meeting) {
    const lead = await submit(ANA);
    await arrange(lead, meeting);
    const token = await tokenOf(lead);
    const shown = async () => (await read(token)).meetings[0];
    return { lead, token, shown, plan: (await shown()).plan };
  }

  test('is recorded once, and its text stays text', async () => {
    const { lead, token, plan, shown } = await invited();
    const ask = () => answer(token, plan, 'anotherTime', ' <b>sexta</b>\r\n à tarde');
    await Promise.all([ask(), ask()]);
    expect(await told('answer')).toEqual([
      { ...plan, answer: 'anotherTime', text: '<b>sexta</b> à tarde' },
    ]);
    expect([await newsOf(lead), (await shown()).answer]).toEqual(['anotherTime', 'anotherTime']);
    await answer(token, plan, 'confirmed');
    expect(await newsOf(lead)).toBe('meetingConfirmed');
  });

  test('that confirms leaves other news in its place', async () => {
    const { lead, token, plan } = await invited();
    await setWork(lead, { news: 'cof' });
    await answer(token, plan, 'confirmed');
    expect(await newsOf(lead)).toBe('cof');
  });

  test.each([
    ['moved', { meetingTime: '16:00' }],
    ['given another place', { meetingPlace: 'Sede' }],
    ['cancelled', { meeting: 'cancelled' }],
    ['attended', { meeting: 'attended' }],
  ])('is refused once the meeting has been %s', async (_, change) => {
    const { lead, token, plan } = await invited();
    await setWork(lead, change);
    await expect(answer(token, plan, 'confirmed')).rejects.toThrow('meeting_changed');
  });

  test('is refused for a meeting that has begun, which shows until its day ends', async () => {
    const day = new Date().toLocaleDateString('sv', { timeZone: 'America/Sao_Paulo' });
    const { lead, token, plan, shown } = await invited({ day, time: '00:00' });
    await expect(answer(token, plan, 'confirmed')).rejects.toThrow('meeting_changed');
    await arrange(lead, { day: '2020-01-01' });
    expect(await shown()).toBeUndefined();
  });

  test.each([
    ['', {}, true],
    ['', { place: 'Sede' }, true],
    ['Loja', { place: 'Sede' }, false],
    ['', { time: '16:00' }, false],
    ['', { day: '2031-03-11' }, false],
  ])(
    'about a meeting at "%s" that changes by %o stands: %s, on the device too',
    async (place, change, stands) => {
      const { lead, token, plan, shown } = await invited({ place });
      await answer(token, plan, 'confirmed');
      const { booking: _, ...meeting } = { ...plan, ...change };
      await arrange(lead, meeting);
      const activities = await query('select kind, data from public.activities order by position');
      expect([(await shown()).answer, standingAnswer(activities, meeting)].map(Boolean)).toEqual([
        stands,
        stands,
      ]);
    },
  );

  test('to a booking cannot confirm a place on the waiting list', async () => {
    const lead = await book(ANA);
    await setWork(lead, { booking: 'waitlisted' });
    const token = await tokenOf(lead);
    const [{ plan }] = (await read(token)).meetings;
    await expect(answer(token, plan, 'confirmed')).rejects.toThrow('meeting_changed');
    await answer(token, plan, 'anotherTime');
    expect(await told('answer')).toMatchObject([{ booking: lead, time: '13h-15h' }]);
  });

  test('cannot flood a timeline, and is refused when it makes no sense', async () => {
    const { token, plan } = await invited();
    for (const args of [{ plan: '{' }, { answer: 'yes' }, { message: 'a'.repeat(301) }]) {
      const whole = { token, plan: JSON.stringify(plan), answer: 'anotherTime', ...args };
      await expect(visit('answer_meeting', whole)).rejects.toThrow('invalid_answer');
    }
    for (const text of 'abcde') await answer(token, plan, 'anotherTime', text);
    await expect(answer(token, plan, 'anotherTime', 'f')).rejects.toThrow('too_many_answers');
  });

  test('makes an alert of its own, which is not counted among new leads', async () => {
    const { lead, token, plan } = await invited();
    await world.admin.call('save_subscription', {
      endpoint: 'https://push.example.com/1',
      p256dh: 'a'.repeat(87),
      auth_secret: 'a'.repeat(22),
    });
    const other = await submit({ name: 'Bia Teste', email: 'bia@example.com' });
    await answer(token, plan, 'anotherTime');
    expect(
      await query(
        `select lead_id, merged from private.deliveries where event = 'alert' order by queued_at`,
      ),
    ).toEqual([other, lead].map((lead_id) => ({ lead_id, merged: 1 })));
  });
});
