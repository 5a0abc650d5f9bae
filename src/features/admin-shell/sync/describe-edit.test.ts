import { expect, test } from 'vitest';
import { models } from '@/domain/content/models';
import { type Edit, leadTarget } from '@/domain/sync/edits';
import { clashesOf, editTitle } from './describe-edit';

const conflict = (edit: Pick<Edit, 'target' | 'field' | 'base' | 'value' | 'theirs'>): Edit => ({
  ...edit,
  id: '1',
  seq: 1,
  madeAt: 0,
  state: 'conflict',
});

test('a list shows only the value that both sides changed', () => {
  const base = models.defaults.items;
  const changed = (home: object) => base.map((model, at) => (at ? model : { ...model, ...home }));
  const edit = conflict({
    target: models.key,
    field: 'items',
    base,
    value: changed({ investment: 15_000, team: 'Só eu mudei' }),
    theirs: changed({ investment: 16_000, place: 'Só o servidor mudou' }),
  });
  expect(clashesOf(edit, 'en')).toEqual([
    { label: 'Home › Initial investment', mine: 'R$\u00A015.000', theirs: 'R$\u00A016.000' },
  ]);
});

test("a lead's field is shown by its labels", () => {
  const edit = conflict({
    target: leadTarget('1'),
    field: 'stage',
    base: null,
    value: 'cof',
    theirs: 'lost',
  });
  expect(editTitle({ ...edit, leadName: 'Visitante Teste' }, 'pt')).toBe('Visitante Teste › Etapa');
  expect(clashesOf(edit, 'pt')).toEqual([{ mine: 'COF entregue', theirs: 'Perdido' }]);
});

test('a document that this version does not know still shows both values', () => {
  const edit = conflict({ target: 'settings/new', field: 'x', base: 1, value: 2, theirs: 3 });
  expect(editTitle(edit, 'pt')).toBe('settings/new › x');
  expect(clashesOf(edit, 'pt')).toEqual([{ mine: '2', theirs: '3' }]);
});
