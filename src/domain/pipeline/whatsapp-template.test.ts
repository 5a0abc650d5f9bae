import { expect, test } from 'vitest';
import { fillTemplate } from './whatsapp-template';

test('a template takes first names, stays text, and reads well without a value', () => {
  const blanks = { nome: ' $& Teste', vendedor: 'vendas@example.com', marca: '{nome}', modelo: '' };
  expect(
    fillTemplate('Oi, {Nome}! Sou {vendedor}, da {marca}. A franquia {modelo}? {outro}', blanks),
  ).toBe('Oi, $&! Sou vendas, da {nome}. A franquia? {outro}');
  expect(fillTemplate('Oi, {nome}!', { ...blanks, nome: '' })).toBe('Oi!');
});
