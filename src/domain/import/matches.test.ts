import { expect, test } from 'vitest';
import { guessLayout } from './columns';
import { guessOwner, guessStage, namesIn } from './matches';

test.each([
  ['COF entregue', 'cof'],
  ['COF delivered', 'cof'],
  ['REUNIAO', 'meeting'],
  ['3. Reunião agendada', 'meeting'],
  ['Ganho', 'contract'],
  ['Closed Won', 'contract'],
  ['closedlost', 'lost'],
  ['Em aberto', 'new'],
  ['Proposta', undefined],
  ['Contrato enviado', undefined],
  ['Fechado', undefined],
  ['Não contatado', undefined],
])('the stage %j is guessed as %s', (text, stage) => {
  expect(guessStage(text)).toBe(stage);
});

const members = ['Ana Exemplo', 'Ana Exemplo Segunda', 'Beto Exemplo', 'Caio', 'Caio Teste'].map(
  (name, at) => ({ id: `m${at}`, name, email: `m${at}@example.com` }),
);

test.each([
  ['beto', 'm2'],
  ['ANA EXEMPLO', 'm0'],
  ['M3@example.com', 'm3'],
  ['Ana <m1@example.com>', 'm1'],
  ['Ana', undefined],
  ['Caio', undefined],
  ['Beto Exemplo Filho', undefined],
  ['Dora', undefined],
  ['de', undefined],
])('the owner %j is guessed as %s', (text, id) => {
  expect(guessOwner(text, members)?.id).toBe(id);
});

test('two members of one name are never guessed between', () => {
  const twins = [members[2], { ...members[2], id: 'other' }];
  expect(guessOwner('Beto Exemplo', twins)).toBeUndefined();
});

test('a text is asked about once, however it is spelled', () => {
  const rows = [
    ['Nome', 'Telefone', 'Etapa'],
    ...['Negociação', ' NEGOCIACAO ', '-', 'Etapa'].map((stage) => ['Um', '11987650001', stage]),
  ];
  expect(namesIn(rows, guessLayout(rows), [])).toEqual({
    stages: [{ key: 'negociacao', text: 'Negociação', rows: 2 }],
    owners: [],
  });
});
