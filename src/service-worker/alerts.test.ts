import { expect, test, vi } from 'vitest';
import { deviceStore } from '@/store/database';
import { showAlert } from './alerts';

/** A worker on iOS, where a notification never replaces another, whatever its tag. */
function iPhone() {
  const screen = { shown: [], badge: 0 };
  vi.stubGlobal('self', {
    navigator: { language: 'pt-BR', setAppBadge: async (count) => (screen.badge = count) },
    registration: {
      showNotification: async (title, options) => screen.shown.push({ title, ...options }),
      getNotifications: async () => screen.shown,
    },
  });
  return screen;
}

test('the notifications on the screen add up to the leads that came, and so does the badge', async () => {
  const screen = iPhone();
  for (const count of [3, 2, 2]) await showAlert({ count, id: null });
  expect(screen.shown.map(({ title }) => title)).toEqual([3, 2, 2].map((n) => `${n} novos leads`));
  // Elsewhere, a shared tag would leave only the last.
  expect(screen.shown.filter(({ tag }) => tag)).toEqual([]);
  for (const id of ['a', 'a']) await showAlert({ count: 1, id });
  expect(screen.badge).toBe(8);
});

test("leads that were a colleague's are not called new", async () => {
  const screen = iPhone();
  for (const count of [15, 1]) await showAlert({ count, id: null, handedOn: true });
  expect(screen.shown.map(({ title }) => title)).toEqual([
    '15 leads repassados aguardam contato',
    'Lead repassado',
  ]);
});

test('a store that hangs holds no notification back, and the name is left out', async () => {
  const screen = iPhone();
  vi.spyOn(deviceStore.meta, 'get').mockReturnValue(new Promise(() => {}));
  const wait = vi.spyOn(globalThis, 'setTimeout').mockImplementationOnce((done) => done());
  const showing = showAlert({ count: 1, id: 'a', name: 'Visitante' });
  wait.mockRestore();
  await showing;
  expect(screen.shown).toMatchObject([{ title: 'Novo lead' }]);
});
