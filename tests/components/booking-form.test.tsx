import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { events } from '../../src/domain/content/events';
import { deviceStore as db } from '../../src/store/database';
import { BOOKING } from '../support/answers';
import { confirmation, control, enter, submit } from '../support/form-controls';
import { renderApp } from '../support/render';
import { seedDocuments } from '../support/seed';

const [FAIR] = events.defaults.items;
const changeFair = (change) => seedDocuments({ [events.key]: { items: [{ ...FAIR, ...change }] } });

async function fillIn(changes) {
  await renderApp('/expo-abf-2025');
  await waitFor(() => control('name'));
  enter({ ...BOOKING, ...changes });
}

test('a slot outside the chosen day is refused until the day changes', async () => {
  await fillIn({ preferred_day: '', preferred_time: '19h-21h' });
  const [late] = control('preferred_time').selectedOptions;
  expect(late).toHaveTextContent('19h às 21h (só quinta, sexta e sábado)');
  enter({ preferred_day: 'domingo-28' });
  expect(late).toBeDisabled();
  submit();
  await screen.findByText(/não está disponível/);

  enter({ preferred_day: 'sabado-27' });
  await waitFor(() => expect(screen.queryByText(/não está disponível/)).toBeNull());
  expect(control('preferred_time')).toHaveValue('19h-21h');
});

test('a chosen day stays that day when an earlier one is removed', async () => {
  await fillIn();
  await changeFair({ days: FAIR.days.slice(1) });
  await waitFor(() => expect(control('preferred_day').options).toHaveLength(4));
  submit();
  await confirmation();
  // The remaining dates get their true weekdays.
  expect(await db.captures.toArray()).toMatchObject([
    { data: { preferred_day: 'quinta-26' }, context: { date: '2025-06-26' } },
  ]);
});

test('a chosen day that is removed is asked for again', async () => {
  await fillIn();
  await changeFair({ days: FAIR.days.toSpliced(1, 1) });
  await screen.findByText(/não existe mais/);
  expect(control('preferred_day')).toHaveValue('');
  submit();
  await waitFor(() => expect(control('preferred_day')).toHaveFocus());
  expect(await db.captures.count()).toBe(0);

  enter({ preferred_day: 'sexta-27' });
  await waitFor(() => expect(control('preferred_day')).not.toHaveAttribute('aria-invalid'));
});

test.each([
  ['closes bookings', () => changeFair({ bookingsOpen: false })],
  ['removes the fair', () => seedDocuments({ [events.key]: { items: [] } })],
])('the confirmation stays, with its day and time, when an admin %s', async (_what, change) => {
  await fillIn();
  submit();
  await confirmation();
  await screen.findByRole('button', { name: 'Fazer outro agendamento' });
  await change();
  await waitFor(() => expect(screen.queryByText('Fazer outro agendamento')).toBeNull());
  await confirmation();
  expect(screen.getByText('Sexta, 26 de junho, das 15h às 17h')).toBeVisible();
});
