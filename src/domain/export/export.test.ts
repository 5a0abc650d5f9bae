import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { lead, personOf } from '../../../tests/support/leads';
import { readSheet } from '../../../tests/support/xlsx';
import { valueLabel, workLabel } from '../people/labels';
import { asRow, exportColumns } from './columns';
import { writeCsv } from './write-csv';
import { writeXlsx } from './write-xlsx';

const columns = exportColumns({
  language: 'pt',
  work: (field) => workLabel(field, 'pt'),
  value: (field, value) => valueLabel(field, value, 'pt'),
});
const rowsOf = (leads) =>
  leads.map((row) => columns.map(({ value }) => value(asRow(personOf(row)))));
const bytesOf = async (file) => Buffer.from(await file.arrayBuffer());

async function throughCsv(...leads) {
  const text = (
    await bytesOf(
      writeCsv(
        columns.map(({ label }) => label),
        rowsOf(leads),
      ),
    )
  ).toString();
  expect(text).toMatch(/^\uFEFFData;Tipo;Nome;/);
  return Papa.parse(text, { delimiter: ';', header: true, skipEmptyLines: true }).data;
}

async function throughXlsx(...leads) {
  const [header, ...rows] = readSheet(await bytesOf(await writeXlsx(columns, rowsOf(leads))));
  return rows.map((row) => Object.fromEntries(header.map((label, at) => [label, row[at]])));
}

const message = 'Olá; quero "saber" <mais> & tudo\nna segunda linha 🙂';
const full = lead(
  { name: '=1+1', city: 'São João', phone: '+5511987654321', message, score: { a: 1 } },
  {
    captured_at: '2025-06-26T02:30:00Z',
    context: { utm_source: 'google', gclid: 'a1', first_fbclid: 'b2', marketing_opt_in: false },
    work: { stage: 'cof', cofDate: '2025-06-27', dealValue: 44997.5, 'contact:occupation': 'Chef' },
    activities: [
      {
        kind: 'note',
        author: 'Consultor Teste',
        at: '2025-06-27T15:00:00Z',
        data: { text: 'Ligar à tarde' },
      },
    ],
  },
);
const common = {
  Cidade: 'São João',
  Telefone: '(11) 98765-4321',
  Mensagem: message,
  'Outros campos': 'score: {"a":1}',
  Etapa: 'COF entregue',
  Profissão: 'Chef',
  Notas: 'Consultor Teste (27/06/2025, 12:00): Ligar à tarde',
  'Origem (UTM)': 'google',
  'Clique do Google (gclid)': 'a1',
  'Primeira visita: Clique da Meta (fbclid)': 'b2',
  'Aceitou receber marketing': 'Não',
  ID: full.id,
};

test('a CSV reads back with its accents, phone, line break and formula as text', async () => {
  expect(await throughCsv(full)).toMatchObject([
    { ...common, Nome: "'=1+1", Data: '2025-06-25 23:30', 'Entrega da COF': '2025-06-27' },
  ]);
});

test('an XLSX reads back the same, with real dates in São Paulo time', async () => {
  const [row] = await throughXlsx(full);
  expect(row).toMatchObject({ ...common, Nome: '=1+1', 'Entrega da COF': new Date('2025-06-27') });
  expect(row.Data.getTime()).toBeCloseTo(Date.parse('2025-06-25T23:30Z'), -2);
});

test.each([
  '+1 415 955 0100',
  '-1',
  '@a',
  '\t=1',
  '\n=1',
  ' =1',
  '=1\n2',
  '351912345678',
  '08007771234',
])('the CSV keeps the phone %j as text', async (phone) => {
  expect((await throughCsv(lead({ phone })))[0].Telefone).toBe(`'${phone}`);
});

test('an amount is a number in both files', async () => {
  expect((await throughCsv(full))[0]).toMatchObject({ 'Valor do negócio': '44997,5', Capital: '' });
  expect((await throughXlsx(full))[0]['Valor do negócio']).toBe(44997.5);
});

test('a phone with a remark goes as typed', async () => {
  const phone = '11 98765-4321 (recado)';
  expect((await throughCsv(lead({ phone })))[0].Telefone).toBe(phone);
});

test('text that Excel cannot hold does not damage the XLSX', async () => {
  const [row] = await throughXlsx(lead({ name: 'A\u0007B', message: 'x'.repeat(40_000) }));
  expect(row.Nome).toBe('AB');
  expect(row.Mensagem).toHaveLength(32_767);
});

test("a person's row names the fair that they booked at after writing on the site", () => {
  const atFair = lead({}, { form_id: 'scheduling', event_id: 'abf', context: { event: 'expo' } });
  const { value } = columns.find(({ label }) => label === 'Evento');
  expect(value(asRow(personOf(lead(), atFair)))).toBe('abf');
});

test('a column keeps its title when the screens change their word', () => {
  expect(columns.map(({ label }) => label)).toEqual(
    expect.arrayContaining(['Próxima ação', 'Primeiro contato']),
  );
});
