import { cleanup, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { events } from '../../src/domain/site/content/events';
import { useSeenNews } from '../../src/store/browser/seen-news';
import { deviceStore as db } from '../../src/store/database';
import { setMeta } from '../../src/store/meta';
import { readKnownPlaces } from '../../src/store/outbox/known-places';
import { queueLead } from '../../src/store/outbox/queue-lead';
import { recordReceipts } from '../../src/store/outbox/receipts';
import { BOOKING, LEAD } from '../support/answers';
import { COMING_FAIR as FAIR, comingFair } from '../support/fairs';
import { confirmation, control, enter, outboxTakesIt, submit } from '../support/form-controls';
import { renderApp } from '../support/render';
import { downloaded, expectText, find, press } from '../support/screens';
import { seedDocuments } from '../support/seed';
import { submission } from '../support/submissions';

const PAGE = '/expo-abf-2025';
const SLOT_LABEL = 'Sexta, 26 de junho, das 15h às 17h';
const CALENDAR = 'Adicionar à minha agenda';

const changeFair = (change) => seedDocuments({ [events.key]: comingFair(change) });
/** This device's own clock stays wrong by decades. */
const serverTimeIs = (time) => setMeta(db, 'clockOffset', Date.parse(`${time}-03:00`) - Date.now());
const choosable = (name) =>
  [...control(name).options].flatMap(({ value, disabled }) => (value && !disabled ? value : []));
const expectNoPromise = () =>
  expect(document.body).not.toHaveTextContent(/com sucesso|minha agenda/);

async function open(path = PAGE) {
  await renderApp(path);
  await waitFor(() => control('name'));
}

async function fillIn(changes, fair) {
  await changeFair(fair);
  await open();
  enter({ ...BOOKING, ...changes });
}

async function book(fair) {
  await fillIn({}, fair);
  submit();
  await confirmation();
}

async function receive(marks) {
  await outboxTakesIt();
  const leads = await db.captures.toArray();
  await recordReceipts(
    db,
    leads,
    Date.now(),
    new Map(leads.map(({ id }) => [id, { id, ...marks }])),
  );
}

/** As after a reload, which forgets what a confirmation showed of a booking. */
function reopen(path) {
  cleanup();
  useSeenNews.setState({ keys: [] });
  return open(path);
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
  expect(await db.captures.toArray()).toMatchObject([
    { data: { preferred_day: 'sexta-26' }, context: { date: '2099-06-26' } },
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

  enter({ preferred_day: 'sabado-27' });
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
  expect(screen.getByText(SLOT_LABEL)).toBeVisible();
});

describe("by the server's clock", () => {
  test('a day or a slot that has passed is not offered, and one that has begun is', async () => {
    await serverTimeIs('2099-06-26T15:30');
    await changeFair();
    await open();
    await expect
      .poll(() => choosable('preferred_day'))
      .toEqual(['sexta-26', 'sabado-27', 'domingo-28']);
    expect(screen.getByText('Feira encerrada')).not.toBeVisible();
    enter({ preferred_day: 'sexta-26' });
    expect(choosable('preferred_time')).toEqual(['15h-17h', '17h-19h', '19h-21h']);
  });

  test('a fair that has ended says so, takes the request, and promises no meeting', async () => {
    await serverTimeIs('2099-06-28T19:01');
    await fillIn();
    await expectText('Esta feira já terminou');
    await waitFor(() => expect(screen.getByText('Feira encerrada')).toBeVisible());
    submit();
    await confirmation();
    await expectText(/já terminou.*propor outra data/);
    expect(await db.captures.toArray()).toMatchObject([{ data: BOOKING }]);
    await receive({ gone: true });
    await confirmation('Recebido');
    await expectText(/já terminou.*propor outra data/);
    expectNoPromise();
  });
});

describe('a request that gets no place', () => {
  test.each([
    ['is removed', () => changeFair({ days: FAIR.days.toSpliced(1, 1) })],
    ['passes', () => serverTimeIs('2099-06-26T17:01')],
    ['is gone by its receipt alone', () => receive({ gone: true })],
  ])('is told so when its slot %s', async (_how, happen) => {
    await book();
    await find('button', CALENDAR);
    await happen();
    await expectText(/não está mais disponível.*propor outro/);
    expectNoPromise();
    for (const path of [PAGE, '/']) {
      await reopen(path);
      await expectText(/não está mais disponível.*propor outro/);
      expect(screen.getByText(SLOT_LABEL)).toHaveClass('line-through');
      expectNoPromise();
    }
  });

  test('takes no second place from the next visitor while both of a person are unsent', async () => {
    const queue = (data) =>
      queueLead(
        submission(
          { ...BOOKING, ...data },
          { form_id: 'scheduling', context: { event_id: FAIR.id } },
        ),
        [],
      );
    const places = () => readKnownPlaces({ ...FAIR, slotCapacity: 2 }, 0);
    await queue({ name: 'Gil Duas', email: '' });
    await queue({ name: 'gil', phone: '+55 11 987654321', email: '' });
    expect((await places()).isFull('sexta-26', '15h-17h')).toBe(false);
    // A colleague may give the same phone.
    const colleague = { ...BOOKING, name: 'Hana Terceira' };
    expect((await places()).hasPlace(colleague)).toBe(false);
    await queue(colleague);
    expect((await places()).isFull('sexta-26', '15h-17h')).toBe(true);
  });

  test("is not promised while the phone holds an earlier one's place, which is listed first", async () => {
    await book({ slotCapacity: 1 });
    await receive();
    await setMeta(db, 'slots', { [`${FAIR.id} sexta-26 15h-17h`]: 1 });
    await confirmation('Recebido');
    await press('Fazer outro agendamento');
    enter(BOOKING);
    await find('option', /15h às 17h \(lotado/);
    enter({ preferred_time: '17h-19h' });
    submit();
    await expectText(/Este aparelho já tem um pedido para esta feira/);
    await find('button', 'Entregar no estande');
    expectNoPromise();
    await outboxTakesIt();

    await reopen();
    const news = within(await find('complementary', 'Seus envios'));
    const [first, second] = news.getAllByRole('group');
    expect(first).toHaveTextContent(SLOT_LABEL);
    expect(second).toHaveTextContent(/17h às 19h.*já tem um pedido/);
    expect(second).not.toHaveTextContent(CALENDAR);
  });

  test('has no calendar file while the phone calls its slot full, and gets one with a place', async () => {
    await setMeta(db, 'slots', { [`${FAIR.id} sexta-26 15h-17h`]: 1 });
    await fillIn({}, { slotCapacity: 1 });
    await find('option', /15h às 17h \(lotado/);
    submit();
    await expectText(/parecia lotado.*propor outro/);
    expectNoPromise();
    await receive();
    await expectText('Agendamento realizado com sucesso!');
    await find('button', CALENDAR);
  });

  test('is told when its person already has one', async () => {
    await book({ slotCapacity: 1 });
    await receive({ waitlisted: true, repeated: true });
    await expectText(/Você já tem um pedido para esta feira/);
    expect(document.body).not.toHaveTextContent(/lotado|lista de espera/);
    expectNoPromise();
  });
});

describe('someone who comes back', () => {
  test('finds their slot and its calendar file, for as long as it is to come', async () => {
    await book();
    await receive();
    await db.captures.toCollection().modify({ receivedAt: 1 });
    await reopen();
    const earlier = await find('group', 'Pedido de reunião recebido');
    expect(earlier).toHaveTextContent(SLOT_LABEL);
    expect(earlier).not.toHaveTextContent(/\d:\d\d/);
    expect(await downloaded(() => press(CALENDAR))).toContain('DTSTART:20990626T180000Z');
    expect(JSON.stringify(await db.captures.toArray())).not.toContain(BOOKING.name);
  });

  test.each([
    ['its day', () => changeFair({ days: FAIR.days.toSpliced(1, 1) })],
    ['its fair', () => seedDocuments({ [events.key]: { items: [] } })],
  ])('is told on any page that %s was removed after the receipt', async (_what, remove) => {
    await book();
    await receive();
    await remove();
    await reopen('/');
    expect(await find('group', /^Pedido de reunião/)).toHaveTextContent(/não está mais disponível/);
  });

  test('gets the news on any page, and once it is closed, not above another form', async () => {
    await book();
    await receive();
    await confirmation('Recebido');
    await reopen('/');
    const news = await find('complementary', 'Seus envios');
    expect(news).toHaveTextContent(`Pedido de reunião recebido${SLOT_LABEL}`);
    expect(within(news).getByRole('link')).toHaveAttribute('href', `${PAGE}#agendamento`);
    await press('Fechar aviso');
    expect(document.body).not.toHaveTextContent(/recebido/i);
  });
});

test('after a booking, a contact is not typed again, and both can be handed over', async () => {
  await book();
  await open('/');
  const { name, email, phone, city, ...rest } = LEAD;
  enter(rest);
  submit();
  await confirmation();
  expect(await db.captures.orderBy('captured_at').last()).toMatchObject({
    form_id: 'contact',
    data: { name, email, phone, city },
  });
  expect(sessionStorage).toHaveLength(0);
  const buttons = () => screen.queryAllByRole('button', { name: /^Entregar .*no estande/ });
  await expect.poll(buttons).toHaveLength(2);

  await reopen('/');
  for (const [kind, code] of [
    ['Contato', 'contato'],
    ['Pedido de reunião', 'pedido de reunião'],
  ]) {
    await press(
      `Entregar ${code.split(' ')[0]} no estande`,
      await find('group', `${kind} salvo neste aparelho`),
    );
    expect(await find('img', /Código QR/)).toHaveAccessibleName(`Código QR do seu ${code}`);
  }

  // The news makes way for the form, and its codes stay within reach.
  fireEvent.input(control('name'));
  expect(screen.queryByRole('complementary', { name: 'Seus envios' })).toBeNull();
  await expect.poll(buttons).toHaveLength(2);
});
