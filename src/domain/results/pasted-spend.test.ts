import { expect, test } from 'vitest';
import { addAmounts, readPastedSpend } from './pasted-spend';
import { idOf, lineNamed, sheetOf } from './spend-sheet';

const read = (lines, column) =>
  readPastedSpend(lines.join('\r\n'), column).lines?.map(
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
  expect(readPastedSpend(lines.join('\n')).columns.map(({ sample }) => sample)).toEqual([
    '31',
    '1.200',
  ]);
  expect(read(lines, 2)).toEqual(['Verão = 1.200', 'Loja = 900']);
  expect(readPastedSpend('Campaign name,Amount spent (USD)\nA,5')).toEqual({ problem: 'currency' });
  expect(readPastedSpend('Olá\nmundo')).toEqual({ problem: 'no-amounts' });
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
  ]).toEqual(['campaign verão 26', 'source Meta Ads', undefined, 'campaign google', undefined]);
});
