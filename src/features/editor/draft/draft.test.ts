import { expect, test } from 'vitest';
import { afterSaving, isChanged, withChange } from './draft';

test('a field keeps the base that it had when typing began', () => {
  const begun = withChange({}, 'hero', 'title', 'old', 'm');
  expect(withChange(begun, 'hero', 'title', 'pulled', 'mine').hero).toEqual({
    key: 'hero',
    seen: { title: 'old' },
    values: { title: 'mine' },
  });
});

test('typing back to the start is no change', () => {
  const typed = withChange({}, 'hero', 'title', 'old', 'older');
  expect(isChanged(typed.hero)).toBe(true);
  expect(isChanged(withChange(typed, 'hero', 'title', 'old', 'old').hero)).toBe(false);
});

test('what is typed during a save stays, based on what was saved', () => {
  const saved = withChange(withChange({}, 'hero', 'title', 'old', 'A'), 'logo', 'text', 'x', 'y');
  expect(afterSaving(withChange(saved, 'hero', 'title', 'old', 'AB'), saved)).toEqual({
    hero: { key: 'hero', seen: { title: 'A' }, values: { title: 'AB' } },
  });
});
