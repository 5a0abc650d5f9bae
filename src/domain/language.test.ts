import { expect, test } from 'vitest';
import { en, inLanguage, pt } from './language';

test('only one is singular, and counts are written as each language writes them', () => {
  const counts = [0, 1, 2501, 1_000_000];
  expect(counts.map((count) => pt(count, '# lead', '# leads'))).toEqual([
    '0 leads',
    '1 lead',
    '2.501 leads',
    '1.000.000 leads',
  ]);
  expect(counts.map((count) => en(count, '# lead', '# leads'))).toEqual([
    '0 leads',
    '1 lead',
    '2,501 leads',
    '1,000,000 leads',
  ]);
});

const messages = {
  title: { pt: 'Equipe', en: 'Team' },
  greeting: (name) => ({ pt: `Olá, ${name}`, en: `Hello, ${name}` }),
  states: { away: { pt: 'Ausente', en: 'Away' }, none: { pt: '', en: '' } },
};

test('a group is read in one language, with its functions and inner groups', () => {
  const read = ['pt', 'en'].map((language) => {
    const t = inLanguage(messages, language);
    return [t.title, t.greeting('Ana'), t.states];
  });
  expect(read).toEqual([
    ['Equipe', 'Olá, Ana', { away: 'Ausente', none: '' }],
    ['Team', 'Hello, Ana', { away: 'Away', none: '' }],
  ]);
});

test('a group that is read again is the same object, so a hook may depend on it', () => {
  const first = inLanguage(messages, 'pt');
  inLanguage(messages, 'en');
  expect(inLanguage(messages, 'pt')).toBe(first);
});
