import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test, vi } from 'vitest';
import writeExcelFile from 'write-excel-file/universal';
import { preview } from '../../../tests/support/import';
import { lead, personOf, summaryOf } from '../../../tests/support/leads';
import { asRow, exportColumns } from '../export/columns';
import { writeCsv } from '../export/write-csv';
import { writeXlsx } from '../export/write-xlsx';
import { STATES } from '../formats/states';
import { valueLabel, workLabel } from '../people/labels';
import { describeLeftOut } from './causes';
import { readDate } from './dates';
import { LIMITS } from './sheets';

const SAMPLE = readFileSync('tests/fixtures/import/badges.csv', 'utf8');
const TABLE = Papa.parse(SAMPLE.trim()).data;
const [TITLES, ...PEOPLE] = TABLE;
const CLEAN = await preview(new Blob([SAMPLE]));

const text = (table, delimiter = ';', options = {}) =>
  Papa.unparse(table, { delimiter, ...options });
const encoded = (content, encoding) => new Blob([Buffer.from(content, encoding)]);
const xlsx = (table) =>
  writeExcelFile(table.map((row) => row.map((cell) => cell || null))).toBlob();
const changing = (title, change) => [
  TITLES,
  ...PEOPLE.map((row) =>
    row.map((cell, at) => (TITLES[at] === title && cell ? change(cell) : cell)),
  ),
];
const retitled = (titles) => [titles.split(','), ...PEOPLE];
const digits = (phone) => phone.replace(/\D/g, '');
const dayFirst = (date) => date.replace(/(\d+)-(\d+)-(\d+)/, '$3/$2/$1');

test('the sample is read whole', () => {
  expect(CLEAN.counts).toMatchObject({ fresh: 4, problem: 0 });
  expect(CLEAN.added[0]).toMatchObject({
    data: {
      name: 'Visitante Conceição',
      email: 'um@example.com',
      phone: '(11) 98765-4321',
      phone_e164: '+5511987654321',
      city: 'São Paulo',
      state: 'SP',
    },
    at: Date.parse('2025-06-25T17:30:00Z'),
    notes: 'Empresa: Padaria Pão, Café & Cia',
  });
  expect(CLEAN.added.map(({ context }) => context.marketing_opt_in)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test.each(
  Object.entries({
    "Brazilian Excel's CSV": () => encoded(text(changing('Data da visita', dayFirst)), 'latin1'),
    'UTF-8 with a mark': () => encoded(`\uFEFF${text(TABLE)}`, 'utf8'),
    'UTF-16 with tabs': () => encoded(`\uFEFF${text(TABLE, '\t')}`, 'utf16le'),
    'bars and old line ends': () => text(TABLE, '|', { newline: '\r' }),
    'every cell quoted': () => text(TABLE, ',', { quotes: true }),
    "Excel's separator line": () => `sep=;\n${text(TABLE)}`,
    'a title above': () =>
      `Visitantes, por telefone\nOrganizador;feira@example.com\n\n${text(TABLE)}`,
    'empty rows and columns': () =>
      text([
        [],
        ...TABLE.flatMap((row) => [
          ['', ...row, ''],
          ['', ''],
        ]),
      ]),
    'titles repeated': () => text([...TABLE.slice(0, 3), TITLES, ...TABLE.slice(3)]),
    'spaces around cells': () => text(TABLE.map((row) => row.map((cell) => `\u00A0${cell} `))),
    'decomposed accents': () => SAMPLE.normalize('NFD'),
    'month-first dates': () =>
      text(changing('Data da visita', (date) => date.replace(/(\d+)-(\d+)-(\d+)/, '$2/$3/$1'))),
    'dates with a zone': () =>
      text(changing('Data da visita', (date) => new Date(`${date}-03:00`).toISOString())),
    "states' names": () => text(changing('UF', (code) => STATES[code].toUpperCase())),
    'consent with a full stop': () => text(changing('Aceita marketing', (said) => `${said}.`)),
    'e-mails in capitals': () => text(changing('E-mail', (email) => email.toUpperCase())),
    'phones as decimals': () => text(changing('Celular', (phone) => `55${digits(phone)},00`)),
    'phones with a carrier': () => text(changing('Celular', (phone) => `="021${digits(phone)}"`)),
    "Meta's export": () =>
      text([
        'full_name,email,phone_number,city,state,created_time,Empresa,marketing_opt_in'.split(','),
        ...changing('Celular', (phone) => `p:+55${digits(phone)}`).slice(1),
      ]),
    "a CRM's titles": () =>
      text(
        retitled(
          'Name,Email Address,Mobile Phone Number,City,State/Region,Create Date,Empresa,Opt-in',
        ),
      ),
    'XLSX with a title and phones as numbers': () =>
      xlsx([['Lista'], [], ...changing('Celular', (phone) => Number(digits(phone)))]),
    'XLSX with dates': () =>
      xlsx(
        changing('Data da visita', (date) => ({
          value: new Date(`${date}Z`),
          format: 'dd/mm/yyyy hh:mm',
        })),
      ),
  }),
)('%s reads the same', async (_how, write) => {
  const { added, leftOut } = await preview(await write());
  expect(leftOut).toEqual([]);
  expect(added).toEqual(CLEAN.added);
});

test.each([
  [
    'Visitante Um\t11 98765-4321\tum@example.com',
    { name: 'Visitante Um', email: 'um@example.com' },
  ],
  ['Nome;Sobrenome;DDD;Fone\nVisitante;Um;11;98765-4321', { name: 'Visitante Um' }],
  ['Telefone;Celular;Cidade/UF\n1134567890;11987654321;Belém/PA', { city: 'Belém', state: 'PA' }],
  [
    'Empresa;Contato;Celular do consultor;Celular\nLoja;Visitante Um;21987650000;11987654321',
    { name: 'Visitante Um' },
  ],
  ['CPF;Contato\n123.456.789-09;(11) 98765-4321 / 3456-7890', {}],
])('%j is read from its cells', async (pasted, data) => {
  expect((await preview(pasted)).added.map((row) => row.data)).toEqual([
    { phone: '(11) 98765-4321', phone_e164: '+5511987654321', ...data },
  ]);
});

test('mobiles written without their ninth digit gain it', async () => {
  const { added } = await preview(
    'Nome;WhatsApp\nUm;553187412356\nDois;(62) 9135-7024\nTrês;+55 41 8852-6013\nQuatro;5511987412356',
  );
  expect(added.map(({ data }) => [data.phone, data.phone_e164])).toEqual([
    ['(31) 98741-2356', '+5531987412356'],
    ['(62) 99135-7024', '+5562991357024'],
    ['(41) 98852-6013', '+5541988526013'],
    ['(11) 98741-2356', '+5511987412356'],
  ]);
});

test('a mobile with and without its ninth digit is one person', async () => {
  const { added } = await preview('Nome;WhatsApp\nMarta;(31) 98741-2356\nMarta;(31) 8741-2356');
  expect(added).toHaveLength(1);
});

test('consent comes only from a column about marketing', async () => {
  const { added } = await preview(
    'Celular;Deseja receber certificado por e-mail?;Aceita receber novidades?\n11987650001;Sim;Não\n11987650002;Não;Sim, aceito',
  );
  expect(added.map(({ context }) => context.marketing_opt_in)).toEqual([false, true]);
});

test('what cannot be used is kept in the notes', async () => {
  const { added } = await preview('Telefone;E-mail;UF\n8765-4321;um@example.com;Lisboa');
  expect(added).toMatchObject([{ phone: '', notes: 'Telefone: 8765-4321\nUF: Lisboa' }]);
});

test.each([
  ['25/06/25', '2025-06-25T03:00'],
  ['5.6.2025 às 9h30', '2025-06-05T12:30'],
  ['25 de junho de 2025', '2025-06-25T03:00'],
  ['Jun 25, 2025 2:30 PM', '2025-06-25T17:30'],
  ['2025-06-25 14:30:00 -0300', '2025-06-25T17:30'],
  ['2025/06/25 2:30:00 PM GMT-3', '2025-06-25T17:30'],
  ['45833,5', '2025-06-25T15:00'],
])('%s is %s in UTC', (cell, instant) =>
  expect(readDate(cell, {})).toBe(Date.parse(`${instant}Z`)),
);

describe('what is damaged is named with its cause', () => {
  test.each([
    ['A;5,5119E+12;a@example.com;', /arredondou o telefone para “5,5119E\+12”/],
    ['A;5511990000000;;', /arredondou/],
    ['A;98765-4321;;', /com DDD/],
    ['A;;a@example;', /não é um e-mail/],
    ['Total: 2;;;', /nem e-mail/],
    ['A;11987654322;;31/02/2025', /“31\/02\/2025” não é uma data/],
    ['A;11987654322;;06/25/2025', /não é uma data/],
    ['A;11987654322;;01/01/2099', /futuro/],
    ['A;B;11987654322;;25/06/2025', /mais células/],
    ['JoÆo;11987654322;;', /perdeu letras/],
    ['Jo‹o;11987654322;;', /perdeu letras/],
    ['Jo\uFFFDo;11987654322;;', /perdeu letras/],
    [`${'a'.repeat(121)};11987654322;;`, /120 caracteres/],
  ])('%s', async (row, cause) => {
    const { leftOut, counts } = await preview(
      `Nome;Telefone;E-mail;Data\n\nB;11987654321;;25/06/2025\n${row}`,
    );
    expect(counts).toMatchObject({ fresh: 1, problem: 1 });
    expect(leftOut[0].row).toBe(4);
    expect(describeLeftOut(leftOut[0], 'pt')).toMatch(cause);
  });

  async function withSheet(change) {
    const files = unzipSync(new Uint8Array(await (await xlsx(TABLE)).arrayBuffer()));
    const path = 'xl/worksheets/sheet1.xml';
    return zipSync({ ...files, [path]: change(Buffer.from(files[path]).toString()) }, { level: 1 });
  }
  const withCell = async (address) =>
    new Blob([
      await withSheet((xml) =>
        strToU8(xml.replace('</sheetData>', `<row><c r="${address}"><v>1</v></c></row>$&`)),
      ),
    ]);

  test.each([
    [{ kind: 'quotes', row: 2 }, () => 'Nome;Telefone\n"A;11987654321\nB;11987654322'],
    [{ kind: 'empty' }, () => ' ;\n'],
    [
      { kind: 'unreadable' },
      () => new Blob([new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0])]),
    ],
    [{ kind: 'unreadable' }, async () => (await xlsx(TABLE)).slice(0, 900)],
    [{ kind: 'tooLarge' }, () => new Blob([new Uint8Array(51 * 2 ** 20)])],
    [{ kind: 'tooManyRows' }, () => 'a\n'.repeat(150_001)],
    [{ kind: 'tooManyRows' }, () => withCell('A1048576')],
    [{ kind: 'tooManyColumns' }, () => withCell('XFD9')],
  ])('a file is refused whole: %j', async (refusal, write) => {
    expect(await preview(await write())).toEqual(refusal);
  });

  test('a small file that unpacks past the limit is refused, at a hundredth of the real sizes', async () => {
    const limit = LIMITS.unpackedMegabytes / 100;
    vi.spyOn(LIMITS, 'unpackedMegabytes', 'get').mockReturnValue(limit);
    const file = new Blob([await withSheet(() => new Uint8Array(2.01 * 2 ** 20))]);
    expect(await preview(file)).toEqual({ kind: 'unpacksTooLarge' });
  });
});

describe("Vitrine's own export", () => {
  const any = fc.string({ unit: fc.constantFrom(...'aé Ç"\';,\n\t=+-@0🙂'), maxLength: 12 });
  const anyLead = fc
    .record({
      name: any,
      message: any,
      phone: fc.oneof(
        any,
        fc.integer({ min: 10_000_001, max: 99_999_998 }).map((number) => `119${number}`),
      ),
      email: fc.oneof(
        any,
        fc.nat().map((number) => `pessoa${number}@example.com`),
      ),
      state: fc.constantFrom('', ...Object.keys(STATES)),
    })
    .map((data) => lead(data));

  function exported(leads, language, format) {
    const columns = exportColumns({
      language,
      work: (field) => workLabel(field, language),
      value: (field, value) => valueLabel(field, value, language),
    });
    const rows = leads.map((one) => columns.map(({ value }) => value(asRow(personOf(one)))));
    return format === 'csv'
      ? writeCsv(
          columns.map(({ label }) => label),
          rows,
        )
      : writeXlsx(columns, rows);
  }

  test('imported again changes nothing', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(anyLead, { minLength: 1, maxLength: 8 }),
        fc.constantFrom('pt', 'en'),
        fc.constantFrom('csv', 'xlsx'),
        fc.constantFrom('', 'another-fair'),
        async (leads, language, format, fair) => {
          const known = { people: leads.map(summaryOf), erased: new Set() };
          const plan = await preview(await exported(leads, language, format), known, fair);
          expect(plan).toMatchObject({ counts: { known: leads.length }, added: [] });
        },
      ),
      { seed: 14, numRuns: 60 },
    ));

  test.each(['csv', 'xlsx'])('as %s brings its people to another installation', async (format) => {
    const leads = CLEAN.added.map(({ data, at, context }) =>
      lead(data, {
        captured_at: new Date(at).toISOString(),
        context,
      }),
    );
    const { added } = await preview(await exported(leads, 'pt', format));
    expect(added).toMatchObject(
      CLEAN.added.map(({ data, at, context }) => ({ data, at, context })),
    );
  });
});
