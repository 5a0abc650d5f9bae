import { expect, test } from 'vitest';
import { listFile, rowsIn } from '../../../tests/support/rows';
import { describeLeftOut } from './causes';
import { readMetaId, readPhone } from './cells';

test.each([
  '11 9 8765-4321',
  '11.98765.4321',
  '11/98765-4321',
  '(011) 98765–4321',
  '(+55) 11 98765 4321',
  '0xx11 98765-4321',
  '5.511.987.654.321',
  '5.511987654321E+12',
  'Cel: 11987654321',
  'https://wa.me/5511987654321',
  'Ana (11) 98765-4321',
  '11987654321 (WhatsApp)',
  '11987654321 11987654322',
  '11987654321,11987654322',
  '(11) 98765-4321 - (11) 3456-7890',
  '11 98765-4321 ou 3456-7890',
  '3456-7890 / 11 98765-4321',
  '(11) 98765-4321 ramal 12',
  '(11) 98765-4321 após as 18h',
])('%s is a phone', (cell) => expect(readPhone(cell)).toBe('5511987654321'));

test('a number from abroad keeps its country', () => {
  expect(readPhone('+351 912 345 678')).toBe('351912345678');
});

test.each([
  '119.741.235-60',
  '119741235-60',
  'CPF 11974123560',
  '11.974.123/0001-60',
  'pedido 2741235608',
  '11-22-2026 10',
  '11987654321@example.com',
  '(11) 99999-9999',
])('%s is not a phone', (cell) => expect(readPhone(cell)).toBeUndefined());

test('text in the phone column goes to the notes', async () => {
  expect(
    (await rowsIn(listFile('text-as-phone.csv'))).map(({ phone, notes }) => [phone, notes]),
  ).toEqual([
    ['', 'Telefone: ligar dia 12/03/2026 às 14h'],
    ['', 'Telefone: CPF 119.741.235-60'],
    ['', 'Telefone: sala 1204 bloco 3 CEP 04538'],
    ['', 'Telefone: pedido 2741235608'],
  ]);
});

test('Google Contacts gives the whole name and the first number, with the rest in the notes', async () => {
  expect(await rowsIn(listFile('google-two-phones.csv'))).toMatchObject([
    { name: 'Bruna Teles', phone: '5521987412356', notes: expect.stringContaining('99135-7024') },
    {
      phone: '5521988526013',
      email: 'igor@example.com',
      notes: expect.stringMatching(/igor\.m@.*3852-6013/s),
    },
    { name: 'Ana Clara Nunes', phone: '5521977410356', notes: '' },
  ]);
});

test('mobiles written without their ninth digit gain it', async () => {
  expect((await rowsIn(listFile('ninth-digit.csv'))).map(({ data }) => data.phone)).toEqual([
    '(31) 98741-2356',
    '(62) 99135-7024',
    '(41) 98852-6013',
    '(11) 98741-2356',
  ]);
});

test.each([
  ['Nome;Sobrenome\nAna;Lima', 'Ana Lima'],
  ['Nome completo;Nome;Sobrenome\nAna Lima Reis;Ana;Lima', 'Ana Lima Reis'],
  ['Nome;Sobrenome\n;Lima', 'Lima'],
])('%j names %s', async (list, name) => {
  expect(await rowsIn(`${list.replace('\n', ';Celular\n')};11987654321`)).toMatchObject([{ name }]);
});

test('consent comes only from a column about marketing', async () => {
  const added = await rowsIn(
    'Celular;Deseja receber certificado por e-mail?;Aceita receber novidades?\n11987650001;Sim;Não\n11987650002;Não;Sim, aceito',
  );
  expect(added.map(({ context }) => context.marketing_opt_in)).toEqual([false, true]);
});

test('what cannot be used is kept in the notes', async () => {
  const added = await rowsIn('Telefone;E-mail;UF\n8765-4321;um@example.com;Lisboa');
  expect(added).toMatchObject([{ phone: '', notes: 'Telefone: 8765-4321\nUF: Lisboa' }]);
});

test("Meta's export gives each lead's id and campaign", async () => {
  const [row] = await rowsIn(
    'id\tcreated_time\tcampaign_name\tplatform\tphone_number\nl:12345678901234500\t2026-09-14T10:00:00-05:00\tLoja ‹SP›\tig\tp:+5511987654321',
  );
  expect(row).toMatchObject({ at: Date.parse('2026-09-14T15:00Z'), notes: '' });
  expect(row.context).toEqual({
    meta_lead_id: '12345678901234500',
    utm_campaign: 'Loja ‹SP›',
    utm_source: 'ig',
    marketing_opt_in: false,
  });
});

test.each([
  ['12345678901234567', '12345678901234567'],
  ['123456789012340', '123456789012340'],
  ['12345678901234500', undefined],
  ['123457000000000', undefined],
  ['1,23457E+16', undefined],
])('the id %s is kept only if Excel cannot have rounded it', (cell, id) => {
  expect(readMetaId(cell)).toBe(id);
});

test("a deal's cells are given as written", async () => {
  const [{ deal, at }] = await rowsIn(listFile('deals.csv'));
  expect(at).toBe(Date.parse('2026-10-05T10:00-03:00'));
  expect(deal).toEqual({
    stage: 'COF entregue',
    owner: 'Ana Exemplo',
    dealValue: '44997',
    nextAction: '2027-01-04',
    cofDate: '2026-12-18',
  });
});

test.each([
  ['a rounded phone', 'A;5,5119E+12;a@example.com;', 1, /arredondou o telefone para “5,5119E\+12”/],
  ['a phone rounded to zeros', 'A;5511990000000;;', 1, /arredondou/],
  ['no area code', 'A;98765-4321;;', 1, /com DDD/],
  ['a phone of 300,000 digits', `A;${'1'.repeat(300_000)};;`, 1, /“1{40}…” não é um telefone/],
  ['half an e-mail', 'A;;a@example;', 2, /não é um e-mail/],
  ['a total', 'Total: 2;;;', undefined, /nem e-mail/],
  ['31 February', 'A;11987654322;;31/02/2025', 3, /“31\/02\/2025” não é uma data/],
  ['a date in the other order', 'A;11987654322;;06/25/2025', 3, /não é uma data/],
  ['a date to come', 'A;11987654322;;01/01/2099', 3, /futuro/],
  ['a cell too many', 'A;B;11987654322;;25/06/2025', 4, /mais células/],
  ...['JoÆo', 'Jo‹o', 'Lœcia', 'JosÃ©', 'Jo\uFFFDo'].map((name) => [
    name,
    `${name};11987654322;;`,
    0,
    /perdeu letras/,
  ]),
  ['a long name', `${'a'.repeat(121)};11987654322;;`, 0, /120 caracteres/],
])('a row with %s is refused with its cause', async (_what, row, column, cause) => {
  const [sound, problem] = await rowsIn(
    `Nome;Telefone;E-mail;Data\nB;11987654321;b@example.com;25/06/2025\n${row}`,
  );
  expect(sound.name).toBe('B');
  expect(problem.column).toBe(column);
  expect(describeLeftOut(problem, 'pt')).toMatch(cause);
});
