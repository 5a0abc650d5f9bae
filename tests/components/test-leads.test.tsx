import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { deviceStore as db } from '../../src/store/database';
import { lead } from '../support/leads';
import { renderApp } from '../support/render';
import { seedAccount, seedLeads } from '../support/seed';

test('an admin sees every test lead and erases one or all, but no visitor with them', async () => {
  const tests = [true, true, true, true, 1, 'yes'].map((mark, at) =>
    lead({}, { context: { test: mark, device_name: `Balcão ${at}` } }),
  );
  await seedAccount();
  await seedLeads([lead(), ...tests]);
  const { user } = await renderApp('/admin/stand');
  const title = await screen.findByText('Leads de teste (6)');
  await user.click(title);
  const card = within(title.closest('details'));
  const erase = async (name) => {
    await user.click(card.getByRole('button', { name }));
    await user.click(await screen.findByRole('button', { name: 'Excluir' }));
  };

  await user.click(card.getByRole('button', { name: 'Mostrar mais (1)' }));
  expect(card.getAllByRole('listitem')).toHaveLength(6);
  await erase('Excluir o teste de Balcão 0');
  await waitFor(() => expect(card.getAllByRole('listitem')).toHaveLength(5));
  await erase('Excluir todos');
  await waitFor(() => expect(screen.queryByText(/Leads de teste/)).toBeNull());

  const erased = await db.actions.filter(({ command }) => command === 'clear').toArray();
  expect(erased.map(({ target }) => target).sort()).toEqual(tests.map(({ id }) => id).sort());
});
