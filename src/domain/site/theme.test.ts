import fc from 'fast-check';
import { expect, test } from 'vitest';
import { colors, typography } from './content/styles';
import { contrast, themeVariables } from './theme';

const LIGHT = ['page', 'surface', 'brand-soft'];
const TONES = ['brand', 'success', 'warning', 'danger'];
const PAIRS = [
  ...['body', 'heading', 'muted'].map((text) => [text, LIGHT]),
  ...TONES.map((tone) => [`${tone}-strong`, [...LIGHT, `${tone}-soft`]]),
  ...['on-ink', 'on-ink-muted', 'brand-bright'].map((text) => [text, ['ink', 'ink-raised']]),
  ['on-accent', ['accent']],
];

test('text reaches 4.5:1 on its backgrounds, whatever five colours are chosen', () => {
  const colour = fc.stringMatching(/^#[0-9a-f]{6}$/);
  const chosen = fc.record(
    Object.fromEntries(Object.keys(colors.defaults).map((name) => [name, colour])),
  );
  fc.assert(
    fc.property(chosen, (five) => {
      const shades = themeVariables(five, typography.defaults);
      const weak = PAIRS.flatMap(([text, grounds]) =>
        grounds
          .filter((ground) => contrast(shades[`--${text}`], shades[`--${ground}`]) < 4.5)
          .map((ground) => `${text} on ${ground}`),
      );
      expect(weak).toEqual([]);
    }),
    { seed: 1, numRuns: 300, examples: [[colors.defaults]] },
  );
});
