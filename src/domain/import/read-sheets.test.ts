import { readFileSync } from 'node:fs';
import { CFB, utils, write } from '@e965/xlsx';
import { strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test, vi } from 'vitest';
import writeExcelFile from 'write-excel-file/universal';
import { listFile, rowsIn } from '../../../tests/support/rows';
import { STATES } from '../formats/states';
import { readSheets } from './read-sheets';
import { LIMITS } from './sheets';

const SAMPLE = readFileSync('tests/fixtures/import/badges.csv', 'utf8');
const TABLE = Papa.parse(SAMPLE.trim()).data;
const [TITLES, ...PEOPLE] = TABLE;
const CLEAN = await rowsIn(new Blob([SAMPLE]));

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

function workbook(sheets, { bookType = 'xlsx', hidden } = {}) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  if (hidden !== undefined) utils.book_set_sheet_visibility(book, hidden, 1);
  return new Blob([write(book, { bookType, type: 'buffer' })]);
}

async function withSheet(change) {
  const files = unzipSync(new Uint8Array(await (await xlsx(TABLE)).arrayBuffer()));
  const path = 'xl/worksheets/sheet1.xml';
  const sheet = strToU8(change(Buffer.from(files[path]).toString()));
  return new Blob([zipSync({ ...files, [path]: sheet }, { level: 1 })]);
}

test('the sample is read whole', () => {
  expect(CLEAN[0]).toMatchObject({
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
  expect(CLEAN.map(({ context }) => context.marketing_opt_in)).toEqual([true, false, false, true]);
});

test.each(
  Object.entries({
    "Brazilian Excel's CSV": () => encoded(text(changing('Data da visita', dayFirst)), 'latin1'),
    'UTF-8 with a mark': () => encoded(`\uFEFF${text(TABLE)}`, 'utf8'),
    'UTF-16 with tabs': () => encoded(`\uFEFF${text(TABLE, '\t')}`, 'utf16le'),
    'UTF-16 with its bytes the other way': () =>
      new Blob([Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le').swap16()]),
    'a stray NUL': () => encoded(SAMPLE.replace('Santa', 'San\0ta'), 'utf8'),
    'full-width letters': () => SAMPLE.replace('Sim', 'Ｓｉｍ'),
    'empty cells past the last column that is allowed': () =>
      text(TABLE.map((row) => [...row, ...Array(300).fill('')])),
    "LibreOffice's XLS": () => listFile('badges.xls'),
    "LibreOffice's ODS": () => listFile('badges.ods'),
    "Excel's XML, as Meta exports it": () => workbook({ Leads: TABLE }, { bookType: 'xlml' }),
    'a web page in Windows-1252, with entities and day-first dates': () =>
      encoded(
        `<table>${changing('Data da visita', dayFirst)
          .map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`)
          .join('')}</table>`.replaceAll('ã', '&atilde;'),
        'latin1',
      ),
    'XLSX with a hidden sheet first': () =>
      workbook({ Antiga: [['Celular'], ['11987650000']], Leads: TABLE }, { hidden: 0 }),
    'XLSX with a cell in CDATA': () =>
      withSheet((xml) =>
        xml.replace(
          /<c r="A2".*?<\/c>/,
          '<c r="A2" t="inlineStr"><is><t><![CDATA[Visitante Conceição]]></t></is></c>',
        ),
      ),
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
)('%s reads the same', async (_how, save) => {
  expect(await rowsIn(await save())).toEqual(CLEAN);
});

describe.each([
  ['UTF-8', (content) => encoded(content, 'utf8')],
  ['Windows-1252', (content) => encoded(content, 'latin1')],
  ['UTF-16', (content) => encoded(`\uFEFF${content}`, 'utf16le')],
])('in %s', (_encoding, save) => {
  test.each(['José Lima', 'Inês', 'MÔNICA', 'Cauã', 'Thaís', 'Ângela'])(
    'the one accent of %s is kept',
    async (name) => {
      const list = readFileSync('tests/fixtures/import/utf8-few-accents.csv', 'utf8');
      expect(await rowsIn(save(list.replace('José Lima', name)))).toMatchObject([{ name }]);
    },
  );

  test('an accent is kept when the only one is in the last row of a long list', async () => {
    const [{ rows }] = await readSheets(save(`${`Ana;${'x'.repeat(100)}\n`.repeat(3000)}José;`));
    expect(rows.at(-1)).toEqual(['José', '']);
  });
});

test.each(['dates-1904.xlsx', 'chart-tab.xlsx', 'no-cell-addresses.xlsx'])(
  '%s is read',
  async (name) => {
    expect(await rowsIn(listFile(name))).toMatchObject([
      { name: 'Vera Couto', phone: '5581987412356', at: Date.parse('2026-09-14T10:30-03:00') },
      { name: 'Davi Leal', phone: '5571991357024', at: Date.parse('2026-09-15T16:00-03:00') },
    ]);
  },
);

test("a web page's table that is named as Excel's is read", async () => {
  expect(await rowsIn(listFile('table-as.xls'))).toMatchObject([
    { name: 'Vera Couto', email: 'vera@example.com', phone: '5581987412356' },
    { name: 'Davi Leal', email: 'davi@example.com', phone: '5571991357024' },
  ]);
});

test("a workbook's cell gives its value, whatever its format shows", async () => {
  const cells = [
    { t: 'n', v: 14.5 / 24, z: 'h:mm AM/PM' },
    { t: 'n', v: 46_028, z: 'm/d/yy' },
    { t: 'n', v: 44_997.5, z: '"R$" #,##0' },
    { t: 'n', v: 5_511_987_654_321, z: '0.00E+00' },
    { t: 'n', v: 0.1 + 0.2 },
    { t: 'n', v: 1_234_567_890_123_456 },
    { t: 'e', v: 0x2a },
  ];
  const [{ rows }] = await readSheets(workbook({ Leads: [cells, ['a']] }));
  expect(rows).toEqual([
    ['14:30', '2026-01-06T00:00:00', '44997.5', '5511987654321', '0.3', '1.23456789012346e+15', ''],
    ['a', '', '', '', '', '', ''],
  ]);
});

test.each([';', ',', '\t', '|'])('a nickname in quotes is text, between %j', async (delimiter) => {
  const quoted = `a${delimiter}"b" c\n"d" e`;
  const list = `Nome;Notas\n"Zé" da Silva;"Bia" e "Lu" vêm\nAna "Nina";`.replaceAll(';', delimiter);
  const [{ rows }] = await readSheets(`${list}"${quoted.replaceAll('"', '""')}"`);
  expect(rows.slice(1)).toEqual([
    ['"Zé" da Silva', '"Bia" e "Lu" vêm'],
    ['Ana "Nina"', quoted],
  ]);
});

describe('a file is refused whole', () => {
  const withCell = (address) =>
    withSheet((xml) => xml.replace('</sheetData>', `<row><c r="${address}"><v>1</v></c></row>$&`));
  function withPassword() {
    const file = CFB.utils.cfb_new();
    CFB.utils.cfb_add(file, '/EncryptedPackage', Buffer.alloc(64));
    CFB.utils.cfb_add(file, '/EncryptionInfo', Buffer.alloc(64));
    return new Blob([CFB.write(file, { type: 'buffer' })]);
  }

  test.each([
    [
      'a quote left open',
      { kind: 'quotes', row: 2 },
      () => 'Nome;Telefone\n"A;11987654321\nB;11987654322',
    ],
    ['only separators', { kind: 'empty' }, () => ' ;\n'],
    ['no bytes', { kind: 'empty' }, () => new Blob([])],
    ['half an XLS', { kind: 'unreadable' }, () => listFile('badges.xls').slice(0, 900)],
    ['half an XLSX', { kind: 'unreadable' }, async () => (await xlsx(TABLE)).slice(0, 900)],
    [
      'a zip of something else',
      { kind: 'unreadable' },
      () => new Blob([zipSync({ 'a.txt': strToU8('a') })]),
    ],
    ['a password', { kind: 'password' }, withPassword],
    ['a PDF', { kind: 'notASheet' }, () => new Blob(['%PDF-1.7\n1 0 obj'])],
    ['vCards', { kind: 'vcard' }, () => listFile('two-cards.vcf')],
    ['JSON', { kind: 'json' }, () => new Blob(['[\n  { "nome": "A" }\n]'])],
    ['51 MB', { kind: 'tooLarge' }, () => new Blob([new Uint8Array(51 * 2 ** 20)])],
    ['150,001 rows', { kind: 'tooManyRows' }, () => 'a\n'.repeat(150_001)],
    ['235 columns', { kind: 'tooManyColumns' }, () => 'a;'.repeat(235)],
    ['a cell in the last row', { kind: 'tooManyRows' }, () => withCell('A1048576')],
    ['a cell in the last column', { kind: 'tooManyColumns' }, () => withCell('XFD9')],
  ])('for %s', async (_what, refusal, save) => {
    expect(await readSheets(await save())).toEqual(refusal);
  });

  test('when it unpacks past the limit, at a hundredth of the real sizes', async () => {
    const limit = LIMITS.unpackedMegabytes / 100;
    vi.spyOn(LIMITS, 'unpackedMegabytes', 'get').mockReturnValue(limit);
    const file = await withSheet(() => ' '.repeat(2.01 * 2 ** 20));
    expect(await readSheets(file)).toEqual({ kind: 'unpacksTooLarge' });
  });
});
