import { readFile } from 'node:fs/promises';
import writeExcelFile from 'write-excel-file/node';
import { expectSync, reconnect } from '../support/admin';
import { expect, test } from '../support/fixtures';
import { openInbox, rows } from '../support/inbox';
import { lead, storeLeads } from '../support/leads';
import { expectAccessible } from '../support/page';
import { button } from '../support/stand';
import { storedLeads } from '../support/submissions';

test.use({ serviceWorkers: 'block' });

test('an admin imports a workbook offline, corrects a column and takes the problem rows', async ({
  page,
  server,
  backend,
  errors,
}) => {
  const marks = { context: { device_id: 'tablet' }, event_id: 'expo-abf-2025' };
  await storeLeads(backend, [lead({ name: 'Primeira', phone: '11987650001' }, marks)]);
  await openInbox(page, backend, 1);
  await expect(rows(page)).toContainText(['Primeira']);
  await expectSync(page, 'Sincronizado');
  server.cutBackend();
  await button(page, 'Mais').click();
  await page.getByRole('menuitem', { name: 'Importar uma lista' }).click();

  const data = [
    ['Crachá', 'Celular'],
    ['Primeira Visitante', 11_987_650_001],
    ['Segunda Visitante', 11_987_650_002],
    ['=Terceira', '5,5119E+12'],
  ];
  const buffer = await writeExcelFile([
    { sheet: 'Capa', data: [['Feira']] },
    { sheet: 'Dia 1', data },
  ]).toBuffer();
  await page.locator('[type=file]').setInputFiles({ name: 'crachas.xlsx', mimeType: '', buffer });
  await page.getByLabel('Crachá').selectOption('Nome');
  await page.getByLabel('Feira').selectOption('ABF Expo 2025');
  await expect(page.getByRole('region', { name: 'Prévia' })).toContainText(
    /1 já estava nos tablets.*1 novo.*1 com problema.*Linha 4: O Excel arredondou/,
  );
  await expectAccessible(page, [360, 820], 'main');
  const started = page.waitForEvent('download');
  await button(page, 'Baixar as linhas que ficam de fora').click();
  expect(await readFile(await (await started).path(), 'utf8')).toMatch(
    /\n4;O Excel.*;"'=Terceira";"'5,5119E\+12"/,
  );

  await button(page, 'Importar 1 lead').dblclick();
  await expect(page.getByText('1 lead salvo neste aparelho')).toBeVisible();
  await expect(button(page, 'Desfazer: crachas.xlsx (Dia 1)')).toBeVisible();
  await reconnect(page, server);
  await expect
    .poll(() => storedLeads(backend))
    .toMatchObject([{}, { data: { name: 'Segunda Visitante' }, event_id: 'expo-abf-2025' }]);
  expect(errors).toEqual([]);
});
