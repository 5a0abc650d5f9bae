import { cleanup, render, renderHook, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { dayOf } from '../../src/domain/formats/time';
import { messages } from '../../src/domain/site/checklist/messages';
import { events } from '../../src/domain/site/content/events';
import * as handOver from '../../src/domain/stand/hand-over';
import { HandOverCode } from '../../src/features/capture/hand-over-code';
import { ChecklistCard } from '../../src/features/dashboard/checklist/checklist-card';
import { deviceStore as db } from '../../src/store/database';
import { setMeta } from '../../src/store/meta';
import { queueLead } from '../../src/store/outbox/queue-lead';
import { useOwnLeads } from '../../src/store/outbox/use-own-leads';
import { useMinute, useToday } from '../../src/store/use-today';
import { comingFair } from '../support/fairs';
import { lead } from '../support/leads';
import { renderApp, renderComponent } from '../support/render';
import { seedAccount, seedDocuments, seedLeads } from '../support/seed';
import { submission } from '../support/submissions';

// A device whose clock is days behind the server's.

const DAY = 86_400_000;
const inDays = (days) => dayOf(Date.now() + days * DAY);

async function behindBy(days) {
  await setMeta(db, 'clockOffset', days * DAY);
  const { result, unmount } = renderHook(useToday);
  await waitFor(() => expect(result.current).toBe(inDays(days)));
  unmount();
}

// The offset outlasts its readers, and so would outlast the test.
afterEach(async () => {
  cleanup();
  await behindBy(0);
});

test("the day and the minute are the server's from the first render, once the offset is read", async () => {
  await behindBy(1);
  const days = [];
  renderHook(() => days.push(useToday(), useMinute().slice(0, 10)));
  expect(new Set(days)).toEqual(new Set([inDays(1)]));
});

test('many readers share one query, and follow a new offset', async () => {
  const reads = vi.spyOn(db.meta, 'get');
  await setMeta(db, 'clockOffset', DAY);
  const readers = Array.from({ length: 20 }, () => renderHook(useToday).result);
  const shown = () => [...new Set(readers.map(({ current }) => current))];
  await waitFor(() => expect(shown()).toEqual([inDays(1)]));
  expect(reads).toHaveBeenCalledTimes(1);
  await setMeta(db, 'clockOffset', 2 * DAY);
  await waitFor(() => expect(shown()).toEqual([inDays(2)]));
});

test.each(['/admin', '/admin/leads?view=queue'])(
  "%s counts a lead's wait by the server's clock",
  async (path) => {
    const at = new Date(Date.now() - 60_000).toISOString();
    await seedAccount();
    await seedLeads([{ ...lead(), captured_at: at, created_at: at }]);
    await setMeta(db, 'clockOffset', 3 * DAY);
    await renderApp(path);
    expect(await screen.findByText(/há 3 dias/)).toBeVisible();
  },
);

test("the checklist finds that a fair is over by the server's clock", async () => {
  const days = [{ id: 'only', date: inDays(0), opens: '10:00', closes: '18:00' }];
  await seedDocuments({ [events.key]: comingFair({ days }) });
  await renderComponent(<ChecklistCard open />);
  expect(screen.queryByText(messages.pastEvent.pt)).toBeNull();
  await setMeta(db, 'clockOffset', DAY);
  expect(await screen.findByText(messages.pastEvent.pt)).toBeVisible();
});

test("a visitor's QR code holds the time that was stored", async () => {
  const taken = { ...submission(), captured_at: '2027-03-10T12:00:00.000Z' };
  await setMeta(db, 'clockOffset', DAY);
  await queueLead(taken, []);
  const packed = vi.spyOn(handOver, 'packLead');
  render(<HandOverCode lead={taken} />);
  await userEvent.click(screen.getByRole('button'));
  await waitFor(() => expect(packed.mock.lastCall[0].captured_at).toBe('2027-03-11T12:00:00.000Z'));
});

test("a visitor's card drops a booking whose day has passed by the server's clock", async () => {
  const receivedAt = Date.now() - 2 * DAY;
  await db.captures.add({ ...submission(), context: {}, receivedAt, slot: { date: inDays(0) } });
  const { result } = renderHook(useOwnLeads);
  await waitFor(() => expect(result.current).toHaveLength(1));
  await setMeta(db, 'clockOffset', DAY);
  await waitFor(() => expect(result.current).toEqual([]));
});
