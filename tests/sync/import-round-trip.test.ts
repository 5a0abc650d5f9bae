import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { asRow, exportColumns } from '../../src/domain/export/columns';
import { writeCsv } from '../../src/domain/export/write-csv';
import { writeXlsx } from '../../src/domain/export/write-xlsx';
import { addDays, dayOf } from '../../src/domain/formats/time';
import { knownValues, valueLabel, workLabel } from '../../src/domain/people/labels';
import { summarize } from '../../src/domain/people/summary';
import { STAGES } from '../../src/domain/pipeline/work';
import { events } from '../../src/domain/site/content/events';
import { models } from '../../src/domain/site/content/models';
import { personSummaries, readPeople } from '../../src/store/leads/people';
import { sharedBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { importInto, preview } from '../support/import';
import { lead, personOf, storeLeads, summaryOf } from '../support/leads';

const SEED = Number(process.env.SEED ?? 1);
const PEOPLE = 30;
const NAMED = { event: events.defaults.items, model: models.defaults.items };
const ANSWERS = ['investment', 'investmentTime', 'paymentMethod', 'interestType'];

const oneOf = (values) => fc.constantFrom(...values);
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const day = fc.nat(300).map((days) => addDays('2025-07-01', days));
const time = oneOf(['00:00', '09:05', '23:59']);
const text = oneOf(['Sem capital no momento', 'Disse "talvez"; ligar', '=1+1', 'Perto da Sé']);
const amount = oneOf([0, 1.5, 1234, 44997.05, 1_000_000]);

/** `owner` is a seller's place in the team, or the name of someone who has no account. */
const anyPerson = fc.record({
  stage: oneOf(STAGES),
  owner: oneOf([0, 1, 'Dora Antiga', undefined]),
  loss: some({ lostReason: text, lostFrom: oneOf(STAGES.slice(0, 4)) }),
  step: fc.option(
    fc.record({ nextAction: day, nextActionTime: time }, { requiredKeys: ['nextAction'] }),
  ),
  meeting: fc.option(
    fc.record(
      {
        meeting: oneOf(knownValues('meeting')),
        meetingDate: day,
        meetingTime: time,
        meetingPlace: text,
      },
      { requiredKeys: ['meeting', 'meetingDate'] },
    ),
  ),
  work: some({
    dealValue: amount,
    capital: amount,
    cofDate: day,
    preContractDate: day,
    contractDate: day,
    optedOutAt: day.map((when) => `${when}T14:30:00.000Z`),
    firstContactAt: day.map((when) => `${when}T02:15:00.000Z`),
    temperature: oneOf(knownValues('temperature')),
    spam: fc.constant(true),
  }),
  data: some({
    city: oneOf(['São João', "Santa Bárbara d'Oeste"]),
    state: oneOf(['SP', 'RN']),
    occupation: text,
    investmentAmount: fc.constant('R$ 12.345'),
    ...Object.fromEntries(ANSWERS.map((name) => [name, oneOf(knownValues(name))])),
  }),
  origin: oneOf([
    {},
    { device_id: 'tablet', event_id: NAMED.event[0].id },
    { manual_source: 'referral' },
    { utm_source: 'ig', utm_medium: 'cpc', utm_campaign: 'Outono 2025' },
    { utm_source: 'parceiro', utm_campaign: '2025' },
    { referrer: 'https://www.google.com.br/' },
    { gclid: 'Cj0-a1' },
    { wbraid: 'b2' },
    { fbclid: 'c3' },
    { source_name: 'Portal de Franquias' },
    { source_name: 'Meta Ads', meta_lead_id: '12345678901234000' },
  ]),
  context: some({
    marketing_opt_in: fc.constant(true),
    model: oneOf(NAMED.model.map(({ id }) => id)),
  }),
});

let backend;
beforeAll(async () => void (backend = await sharedBackend()));

async function newDatabase() {
  await backend.reset();
  const sellers = [];
  for (const name of ['Ana', 'Beto']) {
    const user = {
      email: `${name.toLowerCase()}@example.com`,
      fullName: `${name} Exemplo`,
      role: 'sales',
    };
    sellers.push(await backend.createUser(user));
  }
  const admin = await engineDevice(backend).signInAs('admin@example.com');
  await admin.settle();
  return { admin, sellers };
}

function leadOf({ stage, owner, loss, step, meeting, work, data, origin, context }, at, sellers) {
  const whose = typeof owner === 'number' ? { owner_id: sellers[owner].id } : { owner };
  return lead(
    {
      name: `Pessoa ${at}`,
      phone: `(11) 98765-${1001 + at}`,
      email: `p${at}@example.com`,
      ...data,
    },
    {
      context: { ...origin, ...context },
      work: { stage, ...whose, ...(stage === 'lost' && loss), ...step, ...meeting, ...work },
    },
  );
}

const everyone = async ({ db }) =>
  readPeople(
    (await personSummaries(db)).map(({ id }) => id),
    db,
  );

async function exported(people, format, language) {
  const columns = exportColumns({
    language,
    work: (field) => workLabel(field, language),
    value: (field, value) =>
      NAMED[field]?.find(({ id }) => id === value)?.name ?? valueLabel(field, value, language),
  });
  const rows = people.map(asRow).map((person) => columns.map(({ value }) => value(person)));
  const titles = columns.map(({ label }) => label);
  const file = format === 'csv' ? writeCsv(titles, rows) : await writeXlsx(columns, rows);
  return new File([file], `leads.${format}`);
}

/** What must come back of each person. An account's id does not, since the team is made again. */
function factsOf(people) {
  const facts = people.map((person) => {
    const {
      name,
      phone,
      email,
      at,
      source,
      campaign,
      model,
      event,
      stages = [],
    } = summarize(person);
    const lostOn = stages.flatMap(([when, to, undated]) =>
      to === 'lost' && !undated ? dayOf(when) : [],
    );
    const { stage = 'new', owner_id, ...work } = person.work;
    const { phone_e164: _phone, ...answers } = person.data;
    const { gclid, wbraid, meta_lead_id } = person.context;
    // An opt-out has withdrawn the consent.
    const marketing_opt_in = Boolean(person.context.marketing_opt_in) && !work.optedOutAt;
    const origin = { at, source, campaign, model, event, gclid, wbraid, meta_lead_id };
    const hasAccount = Boolean(owner_id);
    return [
      name,
      { phone, email, stage, lostOn, hasAccount, work, answers, origin, marketing_opt_in },
    ];
  });
  return Object.fromEntries(facts);
}

test.each(
  [
    ['csv', 'pt'],
    ['xlsx', 'pt'],
    ['csv', 'en'],
    ['xlsx', 'en'],
  ].map((given, at) => [...given, SEED + at]),
)(
  'an export as %s in %s changes nothing here, and brings the same people to an empty database (seed %i)',
  async (format, language, seed) => {
    const { admin, sellers } = await newDatabase();
    const sample = fc.sample(anyPerson, { seed, numRuns: PEOPLE, unbiased: true });
    await storeLeads(
      backend,
      sample.map((person, at) => leadOf(person, at, sellers)),
    );
    // Every other loss has its day on record.
    await backend.query(
      `insert into activities (person_id, kind, at, data)
       select id, 'stage', '2025-08-01T02:30Z', '{"stage": "lost"}' from form_submissions
       where work ->> 'stage' = 'lost' and data ->> 'name' ~ '[02468]$'`,
    );
    await admin.settle();
    const before = await everyone(admin);
    const file = await exported(before, format, language);
    expect((await importInto(admin.db, file)).counts.fresh).toBeUndefined();
    expect(await admin.db.actions.count()).toBe(0);

    const other = (await newDatabase()).admin;
    const { counts } = await importInto(other.db, file, { owners: { 'dora antiga': 'name' } });
    await other.settle();
    expect([counts, await other.db.actions.count()]).toEqual([{ fresh: PEOPLE }, 0]);
    expect(factsOf(await everyone(other))).toEqual(factsOf(before));
  },
);

test('an export adds nobody here, whatever its people typed', () => {
  const typed = fc.string({ unit: oneOf([...'aé Ç"\';,\n\t=+-@0🙂']), maxLength: 12 });
  const anyLead = fc
    .record({ name: typed, message: typed, phone: typed, email: typed })
    .map((data) => lead(data));
  return fc.assert(
    fc.asyncProperty(
      fc.array(anyLead, { minLength: 1, maxLength: 8 }),
      oneOf(['csv', 'xlsx']),
      oneOf(['pt', 'en']),
      oneOf(['', 'another-fair']),
      async (leads, format, language, fair) => {
        const file = await exported(
          leads.map((one) => personOf(one)),
          format,
          language,
        );
        const plan = await preview(file, { people: leads.map(summaryOf), erased: new Set() }, fair);
        expect([plan.counts.known, plan.added, plan.notes.size]).toEqual([leads.length, [], 0]);
      },
    ),
    { seed: SEED, numRuns: 40 },
  );
});

test('a list that says who wants no contact reaches those who are here already, once', async () => {
  const { admin } = await newDatabase();
  await storeLeads(backend, [lead({ name: 'Rui Lima', phone: '31987412356' })]);
  await admin.settle();
  const list = [
    'Nome;Telefone;Opt-out',
    'Rui Lima;31987412356;01/03/2026',
    'Eva Reis;21976543210;Sim',
    'Ivo Melo;41976543210;Não',
  ].join('\n');
  await importInto(admin.db, list);
  await admin.settle();
  await importInto(admin.db, list);
  await admin.settle();
  const people = (await everyone(admin)).map(({ data, work, activities }) => [
    data.name,
    work.optedOutAt && dayOf(work.optedOutAt),
    activities.map(({ kind }) => kind),
  ]);
  expect(people.sort()).toEqual([
    ['Eva Reis', dayOf(Date.now()), ['opt_out']],
    ['Ivo Melo', undefined, []],
    ['Rui Lima', '2026-03-01', ['opt_out']],
  ]);
});

test("the export's own columns add no note to someone who is here under another id", async () => {
  const people = [summaryOf(lead({ name: 'Rui Lima', phone: '31987412356' }))];
  const list = 'Tipo;Nome;Telefone;Origem;Envios\nContato;Rui Lima;31987412356;Acesso direto;1';
  const plan = await preview(list, { people, erased: new Set() });
  expect([plan.counts.known, [...plan.notes.values()]]).toEqual([1, []]);
});
