import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'vitest';
import { BOOKING, LEAD } from './answers';
import { fill } from './screens';

/** The control on screen that has this `name` attribute. */
export async function control(name) {
  const query = () =>
    [...document.getElementsByName(name)].find((each) => !each.closest('[hidden]'));
  await expect.poll(query).toBeInTheDocument();
  return query();
}

export async function fillNamed(values) {
  for (const [name, value] of Object.entries(values)) {
    const element = await control(name);
    await (element.matches('select')
      ? userEvent.selectOptions(element, value)
      : fill(element, value));
  }
}

export async function send(answers) {
  await fillNamed(answers);
  await userEvent.click((await control('name')).form.querySelector('[type=submit]'));
  await screen.findByRole('heading', {
    name: navigator.onLine ? 'Recebido' : 'Salvo neste aparelho',
  });
}

/** These fill in the form on screen, send it, and wait for the receipt when online. */
export const sendLead = (changes) => send({ ...LEAD, ...changes });
export const sendBooking = (slot) => send({ ...BOOKING, ...slot });
