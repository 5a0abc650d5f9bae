// What queries still prove, with the shortcuts of tests/support/quick-dom.ts in place.
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';

test('a query by role finds nothing that is hidden', () => {
  render(
    <>
      <button>Shown</button>
      <p style={{ display: 'none' }}>
        <button>Not displayed</button>
      </p>
      <p style={{ visibility: 'hidden' }}>
        <button>Invisible</button>
      </p>
      <dialog>
        <button>Closed</button>
      </dialog>
    </>,
  );
  expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual(['Shown']);
});

const labelFor = (id) => (
  <>
    <label htmlFor={id}>Name</label>
    <input id="first" />
    <input id="second" />
  </>
);

test("a control's name follows its label", () => {
  const { rerender } = render(labelFor('first'));
  expect(screen.getByRole('textbox', { name: 'Name' }).id).toBe('first');
  rerender(labelFor('second'));
  expect(screen.getByRole('textbox', { name: 'Name' }).id).toBe('second');
});

test('a click does not reach what takes no pointer', async () => {
  render(
    <p style={{ pointerEvents: 'none' }}>
      <button>Behind</button>
    </p>,
  );
  await expect(userEvent.click(screen.getByRole('button'))).rejects.toThrow('pointer-events');
});

test('the root has the font size by which the inbox measures its rows', () => {
  expect(getComputedStyle(document.documentElement).fontSize).toBe('16px');
});

test('React still warns of a mistake', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  render([<p key="same" />, <p key="same" />]);
  expect(logged.mock.lastCall[0]).toContain('same key');
});
