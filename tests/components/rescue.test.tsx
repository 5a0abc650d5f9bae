import { readFileSync } from 'node:fs';
import { fireEvent, screen } from '@testing-library/react';
import { expect } from 'vitest';
import { deviceStore as db } from '../../src/store/database';
import { test } from '../support/connected';
import { expectItems, expectText, openAdmin, textsOf } from '../support/screens';
import { storedLeads } from '../support/submissions';

const RESCUE = readFileSync('tests/fixtures/v1/rescue.json', 'utf8');

function pick(...texts) {
  const files = texts.map((text, at) => new File([text], `${at}.json`));
  fireEvent.change(document.querySelector('[type=file]'), { target: { files } });
}

test('a rescue file of the first release closes a gap, once, and a bad one changes nothing', async ({
  backend,
}) => {
  const { submissions } = JSON.parse(RESCUE);
  const fromTablet = (items) =>
    backend.client().rpc('submit_forms', { batch: JSON.stringify(items) });
  const [first, , third] = submissions;
  await fromTablet([{ ...first, data: { name: 'Visitante Teste 1' }, rating: undefined }, third]);
  await openAdmin(backend, '/admin/stand');
  await expectItems('region', 'Tablets', [/Faltam: nº 2.*2 recebidos/]);
  // The gap unfolds the import.
  await expect.poll(() => screen.getByText('Escolher arquivos')).toBeVisible();

  const newer = JSON.stringify({ format: 'vitrine-rescue', version: 99, submissions });
  pick(RESCUE.slice(0, -20), '{}', newer);
  await expect
    .poll(() => textsOf('alert', document.body))
    .toEqual(
      [/danificado/, /não é o tipo/, /mais nova/].map((each) => expect.stringMatching(each)),
    );
  expect(await db.captures.count()).toBe(0);

  pick(RESCUE);
  await expectText('Novos: 1. Atualizados: 1. Já conhecidos: 1.');
  await expectItems('region', 'Tablets', [/Sem lacunas3 recebidos/]);
  pick(RESCUE);
  await expectText('Novos: 0. Atualizados: 0. Já conhecidos: 3.');

  // The tablet itself syncs later.
  const { data } = await fromTablet(submissions);
  expect(data.map(({ status }) => status)).toEqual(['received', 'received', 'received']);
  expect(await storedLeads(backend)).toHaveLength(3);
});
