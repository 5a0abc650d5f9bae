// The public forms in component tests. `forms.ts` drives them in a browser.
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect } from 'vitest';
import { readKeptLeads } from '../../src/store/outbox/kept-leads';

export const form = () => [...document.forms].find((found) => !found.closest('[hidden]'));
export const control = (name) => form().elements.namedItem(name);
export const submitButton = () => form().querySelector('[type=submit]');

export function enter(values) {
  for (const [name, value] of Object.entries(values)) {
    fireEvent.change(control(name), { target: { value } });
  }
}

export const tickOptIn = () => fireEvent.click(within(form()).getByRole('checkbox'));
export const submit = () => fireEvent.submit(form());

export const outboxTakesIt = () => waitFor(async () => expect(await readKeptLeads()).toEqual([]));

/** Waits for a confirmation, and for the outbox to have taken its lead. */
export async function confirmation(name = 'Salvo neste aparelho') {
  const heading = await screen.findByRole('heading', { name });
  await outboxTakesIt();
  return heading;
}
