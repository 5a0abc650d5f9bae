import { expect, test } from 'vitest';
import { fillTemplate, invitationBlanks } from './whatsapp-template';

test('a template takes first names, stays text, and reads well without a value', () => {
  const blanks = { nome: ' $& Teste', vendedor: 'vendas@example.com', marca: '{nome}', modelo: '' };
  expect(
    fillTemplate('Oi, {Nome}! Sou {vendedor}, da {marca}. A franquia {modelo}? {outro}', blanks),
  ).toBe('Oi, $&! Sou vendas, da {nome}. A franquia? {outro}');
  expect(fillTemplate('Oi, {nome}!', { ...blanks, nome: '' })).toBe('Oi!');
});

test.each([
  ['https://meet.example.com/a', ' Link: https://meet.example.com/a'],
  ['javascript:alert(1)', ' Local: javascript:alert(1)'],
  ['/sala', ' Local: /sala'],
  ['', ''],
])('an invitation says when, and where for the place %j', (place, where) => {
  const blanks = invitationBlanks({ day: '2025-07-01', time: '14:00', place });
  expect(fillTemplate('Até {quando}. {onde}', blanks)).toBe(
    `Até terça-feira, 1 de julho, às 14:00 (horário de Brasília).${where}`,
  );
});
