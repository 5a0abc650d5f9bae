import { readFile } from 'node:fs/promises';
import writeExcelFile from 'write-excel-file/node';
import { expect, test } from '../support/fixtures';
import { lead, storeLeads } from '../support/leads';
import { expectAccessible, offlineReady, openAsAdmin } from '../support/page';
import { button } from '../support/stand';
import { storedLeads } from '../support/submissions';

test('an admin imports a workbook offline, corrects a column, takes the problem rows, and undoes it', async ({
  page,
  context,
  backend,
  errors,
}) => {
  const marks = { context: { device_id: 'tablet' }, event_id: 'expo-abf-2025' };
  await storeLeads(backend, [lead({ name: 'Primeira', phone: '11987650001' }, marks)]);
  await openAsAdmin(page, backend, '/admin/leads');
  await expect(page.getByText('Primeira')).toBeVisible();
  await offlineReady(page);
  await context.setOffline(true);
  await page.getByRole('link', { name: 'Importar' }).click();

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
  await expectAccessible(page, [360, 820]);
  const started = page.waitForEvent('download');
  await button(page, 'Baixar as linhas com problema').click();
  expect(await readFile(await (await started).path(), 'utf8')).toMatch(
    /\n4;O Excel.*;"'=Terceira";"'5,5119E\+12"/,
  );

  await button(page, 'Importar 1 lead').dblclick();
  await expect(page.getByText('1 lead salvo neste aparelho')).toBeVisible();
  await page.reload();
  await page.getByLabel('cole as linhas').fill('Segunda\t(11) 98765-0002');
  await expect(page.getByText('1 já estava nos leads')).toBeVisible();
  await expect(button(page, 'Importar 0 leads')).toBeDisabled();
  await page.getByLabel('cole as linhas').clear();
  await context.setOffline(false);
  await expect
    .poll(() => storedLeads(backend))
    .toMatchObject([{}, { data: { name: 'Segunda Visitante' }, event_id: 'expo-abf-2025' }]);

  await button(page, 'Desfazer: crachas.xlsx (Dia 1)').click();
  await button(page.getByRole('dialog'), 'Desfazer').click();
  await expect.poll(() => storedLeads(backend)).toHaveLength(1);
  expect(errors).toEqual([]);
});
