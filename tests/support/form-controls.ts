// The public forms in component tests. `forms.ts` drives them in a browser.
import { fireEvent, screen, within } from '@testing-library/react';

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
export const confirmation = (name = 'Salvo neste aparelho') =>
  screen.findByRole('heading', { name });
