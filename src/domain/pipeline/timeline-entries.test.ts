import { expect, test } from 'vitest';
import { lead, personOf } from '../../../tests/support/leads';
import { timelineOf } from './timeline-entries';

// As release 2's history is converted: a first assignment has no former id, and may have only a name.
test.each([
  [{ owner: 'Ana Vendas', owner_id: 'ana' }, false],
  [{ owner: 'Ana', owner_id: 'ana' }, false],
  [{ owner: 'Ana Vendas' }, false],
  [{ owner: 'Beto', owner_id: 'beto' }, true],
  [{ owner: 'Beto' }, true],
])("on Ana's person, the latest assignment %o is overruled: %s", (assigned, isOverruled) => {
  const data = { ...assigned, former: { owner: null } };
  const activities = [{ id: 'a', kind: 'owner', at: '2030-01-01T00:00:00Z', data }];
  const person = personOf(lead({}, { work: { owner: 'Ana Vendas', owner_id: 'ana' }, activities }));
  expect(timelineOf(person)[0]).toMatchObject({ isOverruled });
});
