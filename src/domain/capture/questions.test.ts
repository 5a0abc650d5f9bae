import { expect, test } from 'vitest';
import { answerProblem, answerTo } from './questions';

const asked = (type) => ({ name: 'answer', type, required: true });
const FAMILY = '👨‍👩‍👧‍👦';

test.each(['\u200E', '\u200F', '\u200D', '\u2060', '\u00AD', '\uFEFF'])(
  'an e-mail pasted with the invisible mark %j is the same address',
  (mark) => {
    const entries = { answer: `${mark}ana@example.com${mark}` };
    expect(answerProblem(asked('email'), entries)).toBeUndefined();
    expect(answerTo(asked('email'), entries)).toBe('ana@example.com');
  },
);

test('a name loses its invisible marks, and its emoji stay whole', () => {
  const emoji = `${FAMILY}❤️🏴󠁧󠁢󠁳󠁣󠁴󠁿`;
  expect(answerTo(asked('text'), { answer: `\u200EAna ${emoji}` })).toBe(`Ana ${emoji}`);
});

test.each([
  ['61 emoji', '😀'.repeat(61), undefined],
  ['61 families', FAMILY.repeat(61), undefined],
  ['120 flags', '🇧🇷'.repeat(120), undefined],
  ['121 emoji', '😀'.repeat(121), 'Use no máximo 120 caracteres (há 121).'],
  [
    'one letter under 900 accents',
    `x${'\u0301'.repeat(900)}`,
    expect.stringMatching(/espaço demais/),
  ],
])('%s are counted as people count them', (_what, answer, problem) => {
  expect(answerProblem(asked('text'), { answer })).toEqual(problem);
});
