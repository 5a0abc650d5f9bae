import { expect, test } from 'vitest';
import { afterSaving, withChange } from './changes';

test('a field keeps the base that it had when typing began', () => {
  const begun = withChange({}, 'hero', 'title', 'old', 'm');
  expect(withChange(begun, 'hero', 'title', 'pulled', 'mine').hero).toEqual({
    key: 'hero',
    seen: { title: 'old' },
    values: { title: 'mine' },
  });
});

test('a field typed back to its start leaves the draft, and so follows the store again', () => {
  const typed = withChange({}, 'hero', 'title', 'old', 'older');
  expect(withChange(typed, 'hero', 'title', 'old', 'old')).toEqual({});
});

test('what is typed during a save stays, based on what was saved', () => {
  const saved = withChange(withChange({}, 'hero', 'title', 'old', 'A'), 'logo', 'text', 'x', 'y');
  expect(afterSaving(withChange(saved, 'hero', 'title', 'old', 'AB'), saved)).toEqual({
    hero: { key: 'hero', seen: { title: 'A' }, values: { title: 'AB' } },
  });
});
