import { expect, test } from 'vitest';
import { addAmounts, readPastedSpend } from './pasted-spend';
import { idOf, lineNamed, sheetOf } from './spend-sheet';

const read = (lines, column) =>
  readPastedSpend(lines.join('\r\n'), '2025-06', column).lines?.map(
    ({ name, amount }) => `${name} = ${amount}`,
  );

test.each([
  ['cells', ['Verão, SP\tR$ 1.200,50', 'Loja 2026\t900', 'Total\tR$ 2.100,50']],
  [
    'semicolons under titles',
    [
      '\uFEFFCampanha;Leads;Gasto (R$)',
      'Verão, SP;3;1200,5',
      '',
      'Loja 2026;7;900',
      'TOTAL GERAL;10;2100,5',
    ],
  ],
  ['typed lines', ['Verão, SP: R$ 1.200,50', 'Loja 2026 - 0,9 mil', 'Total: 2.100,50']],
  ['commas with no titles', ['"Verão, SP","1,200.50"', 'Loja 2026,900']],
  [
    "Google's report",
    [
      'Campaign report; all',
      '"June 1, 2025 - June 30, 2025"',
      'Campaign status,Campaign,Budget,Currency code,Avg. CPC,Cost,Cost / conv.',
      'Enabled,"Verão, SP",50.00,BRL,1.20,"1,200.50",40.02',
      'Paused,Loja 2026,30.00,BRL,0.90,900.00,--',
      'Total: Account, --,,BRL,1.05,"2,100.50",70.01',
    ],
  ],
  [
    "Meta's report",
    [
      'Início dos relatórios,Nome da campanha,Custo por resultado,Valor usado (BRL)',
      '2025-06-01,,70.01,2100.5',
      '2025-06-01,"Verão, SP",40.02,1200.5',
      '2025-06-01,Loja 2026,,900',
    ],
  ],
])('%s', (_, lines) => {
  expect(read(lines)).toEqual(['Verão, SP = 1.200,50', 'Loja 2026 = 900']);
});

test('an amount that reads two ways is left for a question, unless the others settle it', () => {
  expect(read(['A\t1,250', 'B\t1.250'])).toEqual(['A = 1,250', 'B = 1.250']);
  expect(read(['A\t1,250', 'B\t1.250', 'C\t3.5'])).toEqual(['A = 1.250', 'B = 1,250', 'C = 3,50']);
  expect(read(['A\t1.2.3', 'B\t-50', 'C\t7'])).toEqual(['A = 1.2.3', 'B = -50', 'C = 7']);
  expect([addAmounts(['0,10', '1.000,20']), addAmounts(['1,250', '5'])]).toEqual([
    '1.000,30',
    '1,250 + 5',
  ]);
});

test('it asks which column is the spend, and refuses what is no spend in reais', () => {
  const lines = ['Verão\t31\t1.200', 'Loja\t12\t900'];
  expect(readPastedSpend(lines.join('\n'), '2025-06').columns.map(({ sample }) => sample)).toEqual([
    '31',
    '1.200',
  ]);
  expect(read(lines, 2)).toEqual(['Verão = 1.200', 'Loja = 900']);
  expect(readPastedSpend('Campaign name,Amount spent (USD)\nA,5', '2025-06')).toEqual({
    problem: 'currency',
  });
  expect(readPastedSpend('Olá\nmundo', '2025-06')).toEqual({ problem: 'no-amounts' });
});

test('a pasted name finds its line however it is spelt, and no line if it could be two', () => {
  const arrivals = ['Verão 26', 'Google'].map((campaign) => ({
    month: '2025-06',
    source: 'Instagram',
    campaign,
    event: '',
    leads: 1,
  }));
  const lines = sheetOf({ month: '2025-06', spend: [], arrivals, pages: [], fairs: [] });
  const find = (name, kind) => {
    const line = lineNamed(name, lines, ({ key }) => key, kind);
    return line && idOf(line);
  };
  expect([
    find('VERAO_26'),
    find('instagram'),
    find('Google'),
    find('Google', 'campaign'),
    find('Outra'),
  ]).toEqual(['campaign verão 26', 'source metaads', undefined, 'campaign google', undefined]);
});

test.each([
  [
    'Início dos relatórios,Término dos relatórios,Nome da campanha,Valor usado (BRL)\n2026-10-01,2026-10-31,Inverno,1000.50\n2026-11-01,2026-11-30,Inverno,2000',
    ['2026-10', '2026-11'],
  ],
  [
    'Relatório\n1 de novembro de 2026 - 31 de dezembro de 2026\nCampanha,Custo\nA,5',
    ['2026-11', '2026-12'],
  ],
  ['Report\n"October 1, 2026 - October 31, 2026"\nCampaign,Cost\nA,5', ['2026-10']],
  [
    'Mês;Campanha;Custo\noutubro de 2026;A;5\n11/2026;A;5\n2026-09;A;5',
    ['2026-09', '2026-10', '2026-11'],
  ],
  ['05/11/2026\tInverno\t45000', ['2026-11']],
  ['Dia;Campanha;Término;Custo\n01/12/2026;Outubro 2026;2027-03-01;45000', undefined],
])('a report with dates outside the month is refused: %j', (text, months) => {
  expect(readPastedSpend(text, '2026-12').months).toEqual(months);
});

test('a source has one line however it is spelt, and its exact name finds it', () => {
  const arrivals = ['portal x', 'portal-x', 'Portal X'].map((source) => ({
    month: '2025-06',
    source,
    campaign: 'portal x',
    event: '',
    leads: 1,
  }));
  const lines = sheetOf({ month: '2025-06', spend: [], arrivals, pages: [], fairs: [] });
  expect(lineNamed('Portal X', lines, ({ key }) => key)).toMatchObject({
    kind: 'source',
    key: 'Portal X',
    leads: 3,
  });
});
