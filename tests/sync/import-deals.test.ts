import { beforeAll, beforeEach, expect, test } from 'vitest';
import { addDays, dayOf, minuteOf } from '../../src/domain/formats/time';
import { describeLeftOut } from '../../src/domain/import/causes';
import { stillProposed } from '../../src/domain/people/offers';
import { notesOf } from '../../src/domain/pipeline/activities';
import { logCall, moveToStage } from '../../src/domain/pipeline/gestures';
import { urgencyOf } from '../../src/domain/pipeline/queue';
import { reportOf } from '../../src/domain/results/report';
import { planUndoing, readKnownPeople, undoImport } from '../../src/store/leads/imports';
import { personSummaries } from '../../src/store/leads/people';
import { unseenPeople, wasHandedOn } from '../../src/store/leads/unseen';
import { getMeta } from '../../src/store/meta';
import { dataOf } from '../support/api-client';
import { sharedBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { importInto, preview } from '../support/import';
import { lead, storedNotes, storeLeads } from '../support/leads';
import { storedLeads } from '../support/submissions';

const PIPELINE = `Negócio - Título,Pessoa - Nome,Pessoa - Telefone,Negócio - Etapa,Negócio - Proprietário,Negócio - Valor,Negócio - Negócio criado em,Negócio - Data da próxima atividade,Data da COF,Motivo da perda,Origem,Campanha
Loja,Um,11987650001,COF entregue,Ana Exemplo,44997,2025-10-05 10:00:00,2026-01-04 14:30,2025-12-18,,Google Ads,Outono
,Dois,11987650002,Reunião,beto@example.com,"R$ 99.997,50",2025-11-02 10:00:00,2026-01-05,,,,
,Três,11987650003,Ganho,Ana,a combinar,,,,,,
,Quatro,11987650004,Perdido,,,2021-03-02 10:00:00,,,Sem capital,,`;

let backend, admin, ana, beto;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  const hire = (name) =>
    backend.createUser({
      email: `${name.toLowerCase()}@example.com`,
      fullName: `${name} Exemplo`,
      role: 'sales',
    });
  [ana, beto] = [await hire('Ana'), await hire('Beto')];
  admin = await engineDevice(backend).signInAs('admin@example.com');
  await admin.settle();
});

const byName = async () =>
  Object.fromEntries((await personSummaries(admin.db)).map((person) => [person.name, person]));
const notesOn = async ({ id }) =>
  notesOf((await admin.person(id)).activities).map(({ text }) => text);
const dealOf = async (cells, choices) => {
  const [titles, values] = [Object.keys(cells), Object.values(cells)];
  const list = `Nome;Telefone;${titles.join(';')}\nUm;11987650001;${values.join(';')}`;
  const { added, isUnmatched } = await preview(list, undefined, '', choices);
  const { work, facts } = added[0].deal;
  return { work, noted: facts.flatMap(({ line, keptIn }) => (keptIn ? [] : line)), isUnmatched };
};

/** The totals of some days but `new`, which the device and the server must agree on. */
async function totalsOf(from, to = from) {
  const totals = (report) =>
    Object.fromEntries(
      report
        .filter(({ measure, by, people }) => !by && people > 0 && measure !== 'new')
        .map(({ measure, people }) => [measure, people]),
    );
  const unsent = totals(reportOf(await personSummaries(admin.db), { from, to }));
  await admin.settle();
  const { client } = await backend.signIn(admin.user);
  const server = await dataOf(client.rpc('read_period', { first_day: from, last_day: to }));
  expect(totals(server)).toEqual(unsent);
  expect(totals(reportOf(await personSummaries(admin.db), { from, to }))).toEqual(unsent);
  return unsent;
}

test('a pipeline comes in with each value in its field, and the closed stay out of the queue', async () => {
  await importInto(admin.db, PIPELINE, { source: 'referral' });
  for (const sync of [() => {}, admin.settle]) {
    await sync();
    const people = await byName();
    expect(people).toMatchObject({
      Um: {
        day: '2025-10-05',
        source: 'Google Ads',
        campaign: 'outono',
        work: {
          stage: 'cof',
          owner_id: ana.id,
          dealValue: 44997,
          nextAction: '2026-01-04',
          nextActionTime: '14:30',
          cofDate: '2025-12-18',
        },
      },
      Dois: {
        source: '(referral)',
        work: { stage: 'meeting', owner_id: beto.id, dealValue: 99997.5 },
      },
      Três: { work: { stage: 'contract', owner_id: ana.id } },
      Quatro: { work: { stage: 'lost', lostReason: 'Sem capital' } },
    });
    const now = minuteOf(Date.now());
    expect([people.Três, people.Quatro].map((one) => urgencyOf(one, now))).toEqual([
      undefined,
      undefined,
    ]);
    expect(await Promise.all([people.Um, people.Dois, people.Três].map(notesOn))).toEqual([
      ['Negócio - Título: Loja'],
      [],
      ['Negócio - Valor: a combinar'],
    ]);
  }
});

test.each([
  [{ Etapa: 'Reunião', Status: 'Perdido' }, { stage: 'lost', lostFrom: 'meeting' }, []],
  [{ Etapa: 'Reunião', Status: 'Aberto' }, { stage: 'meeting' }, []],
  [{ Etapa: 'Reunião', Status: 'Ganho' }, { stage: 'contract' }, ['Etapa: Reunião']],
  [
    { 'Assinatura do contrato': '25/06/2025' },
    { stage: 'contract', contractDate: '2025-06-25' },
    [],
  ],
  [{ 'Assinatura do contrato': '25/06/2060' }, {}, ['Assinatura do contrato: 25/06/2060']],
  [
    { Etapa: 'Ganho', 'Data de fechamento': '25/06/2025' },
    { stage: 'contract', contractDate: '2025-06-25' },
    [],
  ],
  [{ Etapa: 'Novo', 'Data de fechamento': '25/06/2025' }, {}, ['Data de fechamento: 25/06/2025']],
  [
    { Etapa: 'Contatado', 'Motivo da perda': 'Longe' },
    { stage: 'contacted' },
    ['Motivo da perda: Longe'],
  ],
  [
    { 'Próxima ação': '25/06/2025', Horário: '9h30' },
    { nextAction: '2025-06-25', nextActionTime: '09:30' },
    [],
  ],
  [{ 'Motivo da perda': 'Longe' }, { stage: 'lost', lostReason: 'Longe' }, []],
  ...['Nenhum', 'NENHUMA', 'Não', '0', 'Não se aplica'].map((no) => [
    { 'Motivo da perda': no },
    {},
    [],
  ]),
  [{ 'Data da perda': '0' }, {}, []],
  [{ 'Primeiro contato': '25/06/2025 10:00' }, {}, ['Primeiro contato: 25/06/2025 10:00']],
])('the cells %j give %j, and leave %j for the note', async (cells, work, noted) => {
  expect(await dealOf(cells)).toEqual({ work, noted, isUnmatched: false });
});

test('an unknown stage or owner waits for its match, and its own word stays in the note', async () => {
  expect((await dealOf({ Etapa: 'Proposta' })).isUnmatched).toBe(true);
  expect((await dealOf({ Responsável: 'Dora' })).isUnmatched).toBe(true);
  const choices = { stages: { proposta: 'cof' }, owners: { dora: 'nobody' } };
  expect(await dealOf({ Etapa: 'Proposta', Responsável: 'Dora' }, choices)).toEqual({
    work: { stage: 'cof' },
    noted: ['Etapa: Proposta', 'Responsável: Dora'],
    isUnmatched: false,
  });
});

test('history counts on the days that the list gives, and what follows it only for itself', async () => {
  const today = dayOf(Date.now());
  const dated = `Nome;Telefone;Etapa;Data da perda;Assinatura do contrato
Cinco;11987650005;Perdido;15/12/2025;
Seis;11987650006;Contrato;;20/12/2025`;
  await importInto(admin.db, PIPELINE);
  await importInto(admin.db, dated);
  expect(await totalsOf(addDays(today, -1), addDays(today, 1))).toEqual({});
  expect(await totalsOf('2025-12-01', '2025-12-31')).toEqual({
    cofs: 1,
    contracts: 1,
    lost: 1,
    'past-meeting': 1,
    'past-cof': 1,
  });
  const { Um, Seis } = await byName();
  expect(Seis.day).toBe('2025-12-20');

  await admin.act(Um.id, logCall({ channel: 'phone', outcome: 'talked' }));
  await admin.act(Um.id, moveToStage('contract'));
  expect((await admin.person(Um.id)).work.firstContactAt).toBeUndefined();
  expect(await totalsOf(addDays(today, -1), addDays(today, 1))).toEqual({
    attempts: 1,
    contracts: 1,
    'past-cof': 1,
  });
  expect((await admin.person(Um.id)).work.firstContactAt).toBeUndefined();
});

test("the team's rule shares out the open and unowned, with one late alert each and no webhook", async () => {
  await backend.query(`update sync_state set assignment = 'turn'`);
  await backend.query(
    `insert into private.destinations (kind, url, user_id, push_keys) values ('push', 'https://example.com/ana', $1, '{}')`,
    [ana.id],
  );
  const { client } = await backend.signIn(admin.user);
  const hook = {
    name: 'CRM',
    url: 'https://crm.example.com/',
    events: ['lead.created', 'lead.updated'],
  };
  await dataOf(client.rpc('save_destination', hook));
  const seller = await engineDevice(backend).signInAs(ana);
  await seller.settle();

  const rows = ['Novo;', 'Perdido;', 'Novo;Beto', 'Novo;', 'Ganho;', 'Novo;', 'Reunião;'];
  const lines = rows.map((cells, at) => `Pessoa ${at};1198765001${at};${cells}`);
  await importInto(admin.db, ['Nome;Telefone;Etapa;Responsável', ...lines].join('\n'), {
    owner: 'rule',
  });
  await admin.settle();
  const people = await byName();
  expect(rows.map((_, at) => people[`Pessoa ${at}`].work.owner_id)).toEqual([
    ana.id,
    undefined,
    beto.id,
    beto.id,
    undefined,
    ana.id,
    beto.id,
  ]);
  expect(
    await backend.query(
      `select event, merged, next_at > queued_at + interval '10 seconds' as waits from private.deliveries`,
    ),
  ).toEqual([{ event: 'handed_on', merged: 2, waits: true }]);
  await seller.settle();
  expect((await unseenPeople(seller.db)).map(wasHandedOn)).toEqual([true, true]);
  expect(await unseenPeople(admin.db)).toEqual([]);
});

test('a row changes nothing of someone who is here, and says the rest in a note, once', async () => {
  const work = { stage: 'contacted', dealValue: 44997 };
  await storeLeads(backend, [lead({ name: 'Um Silva', phone: '11987650001' }, { work })]);
  const list = 'Nome;Telefone;Etapa;Responsável;Valor do negócio\nUm;11987650001;Ganho;Ana;44997';
  for (const fair of [undefined, undefined, { id: 'feira', slug: 'feira' }]) {
    await admin.settle();
    await importInto(admin.db, list, { fair, owner: { id: beto.id, name: 'Beto' } });
  }
  await admin.settle();
  expect(new Set((await storedLeads(backend)).map((one) => one.work))).toEqual(new Set([work, {}]));
  expect(await storedNotes(backend)).toEqual(['Um Silva: Etapa: Ganho\nResponsável: Ana']);
});

test('the deal of someone whom only the server knew reaches them as a proposal', async () => {
  await importInto(admin.db, 'Nome;Telefone;Etapa\nUm;11987650001;Ganho');
  const held = lead({ name: 'Um Silva', phone: '11987650001' });
  await storeLeads(backend, [held]);
  await admin.settle();
  const { work, activities } = await admin.person(held.id);
  expect([work, activities]).toMatchObject([
    {},
    [{ kind: 'proposal', data: { stage: 'contract' } }],
  ]);
  expect(work.stage).toBeUndefined();
});

test("of one person's two deals the furthest wins, and the other is in the note", async () => {
  const list = `Nome;Telefone;Etapa;Motivo da perda;Valor do negócio
Um;11987650001;Perdido;Longe;100
Um;11987650001;Contrato;;200`;
  await importInto(admin.db, list);
  const { Um } = await byName();
  expect([Um.work, await notesOn(Um)]).toEqual([
    { stage: 'contract', dealValue: 200 },
    ['Etapa: Perdido\nMotivo da perda: Longe\nValor do negócio: 100\nEtapa: Contrato'],
  ]);
  await importInto(admin.db, list);
  expect(await admin.db.actions.count()).toBe(1);
});

test.each([
  ['Perdido', 'Novo', undefined, 'Beto Exemplo', 200],
  ['Reunião', 'Perdido', 'lost', 'Beto Exemplo', 200],
  ['Contrato', 'Perdido', 'contract', 'Ana Exemplo', 100],
  ['Reunião', 'Novo', 'meeting', 'Ana Exemplo', 100],
])(
  '%s and a later %s make one person, in either order, with both in the note',
  async (earlier, later, ...expected) => {
    const rows = [`${earlier};Ana;100;21/03/2024`, `${later};Beto;200;20/12/2025`];
    const list = [
      'Nome;Telefone;Etapa;Responsável;Valor do negócio;Data de criação',
      ...rows.map((row) => `Um;11987650001;${row}`),
      ...rows.toReversed().map((row) => `Dois;11987650002;${row}`),
    ].join('\n');
    await importInto(admin.db, list);
    const { Um, Dois } = await byName();
    for (const person of [Um, Dois]) {
      expect([person.work.stage, person.work.owner, person.work.dealValue]).toEqual(expected);
      const [note] = await notesOn(person);
      expect(note).toContain(`Etapa: ${earlier}\nData de criação: 21/03/2024`);
      expect(note).toContain(`Etapa: ${later}\nData de criação: 20/12/2025`);
    }
    await importInto(admin.db, list);
    expect(await admin.db.actions.count()).toBe(2);
  },
);

test('another stage in the list is told in the preview, and offered once on the person', async () => {
  const held = ['Um', 'Dois', 'Três'].map((name, at) => lead({ name, phone: `1198765000${at}` }));
  await storeLeads(backend, held);
  await admin.settle();
  const list = `Nome;Telefone;Etapa;Valor do negócio
Um;11987650000;Contrato;70000
Dois;11987650001;Novo;
Três;11987650002;;`;
  const { otherStages, leftOut } = await preview(list, await readKnownPeople(admin.db));
  expect(otherStages.map(({ name }) => name)).toEqual(['Um']);
  expect(leftOut.map((left) => describeLeftOut(left, 'pt'))).toEqual([
    'Já está nos leads, como “Um”. Etapa na lista: Contrato. Aqui: Novo.',
    'Já está nos leads, como “Dois”.',
    'Já está nos leads, como “Três”.',
  ]);
  for (const fair of [{ id: 'feira', slug: 'feira' }, undefined]) {
    await importInto(admin.db, list, { fair });
    await admin.settle();
  }
  const person = await admin.person(held[0].id);
  expect(person.work.stage).toBeUndefined();
  expect(person.activities.flatMap((one) => stillProposed(person, one) ?? [])).toEqual([
    { stage: 'contract', dealValue: 70000 },
  ]);
});

test('undoing takes those whose only work came in the list', async () => {
  const { id } = await importInto(admin.db, PIPELINE);
  await admin.settle();
  await admin.act((await byName()).Dois.id, moveToStage('cof'));
  await undoImport(await planUndoing(id, admin.db), () => {}, admin.db);
  await admin.settle();
  expect((await storedLeads(backend)).map(({ data }) => data.name)).toEqual(['Dois']);
});

test('an import that is cut short says how far it got, and the same list finishes it', async () => {
  const rows = Array.from({ length: 260 }, (_, at) => `Pessoa;${11_987_650_001 + at}`);
  const list = ['Nome;Telefone', ...rows].join('\n');
  const onProgress = (done) => {
    if (done > 0) throw new Error('The tab was closed');
  };
  await expect(importInto(admin.db, list, { onProgress })).rejects.toThrow('closed');
  const [begun] = await getMeta(admin.db, 'unfinishedImports');
  expect(begun).toMatchObject({ total: 260, left: 260 - (await admin.db.actions.count()) });

  expect((await importInto(admin.db, list)).id).toBe(begun.id);
  expect(await getMeta(admin.db, 'unfinishedImports')).toEqual([]);
  expect((await planUndoing(begun.id, admin.db)).going).toHaveLength(260);
});
