import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Logo } from '../../src/features/site/frame/logo';
import { lead } from '../support/leads';
import { renderApp, renderComponent } from '../support/render';
import { seedAccount, seedDocuments, seedLeads } from '../support/seed';

test('the inbox opens from what the device holds, with no server', async () => {
  await seedAccount();
  await seedLeads([lead({ name: 'Teste Um' })]);
  const { user } = await renderApp('/admin/leads');
  await user.click(await screen.findByRole('button', { name: /^Teste Um/ }));
  await expect
    .poll(() => screen.getByRole('heading', { level: 2, name: 'Teste Um' }))
    .toHaveFocus();
});

test('the logo follows its document', async () => {
  await renderComponent(<Logo />);
  expect(screen.getByText('Cota Clara')).toBeVisible();
  await seedDocuments({ 'settings/logo': { text: 'Outra Marca' } });
  expect(await screen.findByText('Outra Marca')).toBeVisible();
});
