import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { contactForm } from '../../src/domain/site/content/contact-form';
import { events } from '../../src/domain/site/content/events';
import { kioskWording } from '../../src/domain/site/content/wording';
import { useActivity } from '../../src/store/browser/activity';
import { noteVisit, readTrail } from '../../src/store/browser/trail';
import { protectStorage } from '../../src/store/browser/use-storage-refused';
import { deviceStore as db } from '../../src/store/database';
import { rateLead } from '../../src/store/outbox/outbox';
import { queueLead } from '../../src/store/outbox/queue-lead';
import { hashPin } from '../../src/store/stand/pin';
import { setUpTablet, updateStand } from '../../src/store/stand/tablet';
import { AT_STAND, BOOKING, LEAD, SLOT } from '../support/answers';
import { confirmation, control, enter, form, submit, tickOptIn } from '../support/form-controls';
import { renderApp } from '../support/render';
import { seedDocuments } from '../support/seed';
import { submission } from '../support/submissions';

const PIN = '2468';
const button = (name) => screen.findByRole('button', { name });
const press = async (name) => fireEvent.click(await button(name));
const openTab = async (name) => fireEvent.mouseDown(await screen.findByRole('tab', { name }));
const type = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const wait = (ms) => act(() => vi.advanceTimersByTime(ms));

let added = [];
/** Gives the browser an ability that happy-dom lacks, for one test. */
function offer(abilities) {
  added = Object.keys(abilities);
  Object.assign(navigator, abilities);
}
afterEach(() => added.forEach((name) => delete navigator[name]));

async function openKiosk() {
  await setUpTablet(
    {
      deviceName: 'Balcão 1',
      event: 'expo-abf-2025',
      pinHash: await hashPin(PIN),
    },
    db,
  );
  await renderApp('/estande');
}

async function unlock(pin = PIN) {
  await press('Equipe');
  type('PIN', pin);
  await press('Entrar');
}

async function openStep(name) {
  await press('Toque para começar');
  await press(name);
}

test("the set-up's mistakes are named beside their fields", async () => {
  await renderApp('/estande');
  await button('Ativar modo estande');
  type('PIN da equipe', '12');
  await press('Ativar modo estande');
  for (const error of [/Dê um nome/, /Use de 4 a 8 números/, /não conferem/])
    await screen.findByText(error);
});

describe('the short form', () => {
  const asked = () => [...form().querySelectorAll('[required]')].map(({ name }) => name);
  const stored = () => db.captures.orderBy('captured_at').toArray();

  async function leaveContact() {
    await openKiosk();
    await openStep('Deixar contato');
    enter(AT_STAND);
    tickOptIn();
    submit();
    await confirmation();
  }

  test("stores a name and a phone under the site form's keys, and each chip adds to them", async () => {
    await leaveContact();
    const blanks = Object.fromEntries(Object.keys(LEAD).map((name) => [name, '']));
    expect((await stored())[0].data).toEqual({ ...blanks, ...AT_STAND, interestType: 'Franquia' });
    for (const chip of ['RJ', 'SP', /^Prime/, 'Imediato', 'Imediato']) await press(chip);
    await screen.findByRole('button', { name: 'Imediato', pressed: true });
    expect(await stored()).toMatchObject([
      { data: { state: 'SP', investmentAmount: 'R$ 99.997', investmentTime: 'Imediato' } },
    ]);
  });

  test("keeps the tablet's fair and name when the store fails and it is sent directly", async () => {
    await openKiosk();
    await openStep('Deixar contato');
    vi.spyOn(db.captures, 'add').mockRejectedValue(new DOMException('', 'QuotaExceededError'));
    const sent = [];
    vi.stubGlobal('fetch', async (_url, { body }) => {
      sent.push(...JSON.parse(JSON.parse(body).batch ?? '[]'));
      return Response.json(sent.map(({ id }) => ({ id, status: 'received' })));
    });
    enter(AT_STAND);
    submit();
    await screen.findByText(/Voltando ao início/);
    expect(sent).toMatchObject([{ context: { event: 'expo-abf-2025', device_name: 'Balcão 1' } }]);
    expect(sent[0].context.device_number).toBeUndefined();
  });

  test('asks what the form editor says', async () => {
    const stand = {
      email: 'required',
      city: 'optional',
      state: 'required',
      paymentMethod: 'optional',
    };
    const fields = contactForm.defaults.fields.map((field) => ({
      ...field,
      stand: stand[field.name] ?? 'off',
    }));
    await seedDocuments({ [contactForm.key]: { fields } });
    await openKiosk();
    await openStep('Deixar contato');
    expect(asked()).toEqual(['email', 'state']);
    enter({ email: LEAD.email, city: LEAD.city, state: 'SP' });
    submit();
    await confirmation();
    expect(screen.getAllByRole('group')).toEqual([
      screen.getByRole('group', { name: 'Forma de pagamento' }),
    ]);
  });

  test('a booking afterwards asks nothing twice, and one rating goes on both', async () => {
    await leaveContact();
    await press('Marcar um horário');
    expect(asked()).toEqual(Object.keys(SLOT));
    expect(form().querySelector('[type=checkbox]')).toBeNull();
    enter(SLOT);
    submit();
    await confirmation();
    await press('Concluir');
    await unlock();
    await press('Quente');
    await press('Quente');
    const both = {
      data: AT_STAND,
      context: { marketing_opt_in: true },
      rating: { version: 1, temperature: 'hot' },
    };
    await expect.poll(stored).toMatchObject([both, both]);
    expect(Object.keys((await stored())[1].data)).toEqual(
      expect.arrayContaining(Object.keys(BOOKING)),
    );
  });

  test('a contact after a booking asks nothing twice, and the next person starts afresh', async () => {
    await openKiosk();
    await openStep('Agendar reunião');
    enter({ ...AT_STAND, ...SLOT });
    tickOptIn();
    submit();
    await confirmation();
    await press('Deixar contato');
    expect(screen.getByText('Contato de Visitante')).toBeVisible();
    expect(asked()).toEqual([]);
    submit();
    await confirmation();
    const [booking, contact] = await stored();
    expect(contact).toMatchObject({
      form_id: 'contact',
      data: AT_STAND,
      context: { follows: booking.id, marketing_opt_in: true },
    });
    await press('Agendar reunião');
    expect(asked()).toEqual(Object.keys({ ...AT_STAND, ...SLOT }));
  });

  test("the next person can book without the last one's contact", async () => {
    await leaveContact();
    await press('Agendar reunião');
    await press('Sou outra pessoa');
    enter({ name: 'Outra Pessoa', phone: '(21) 98765-4321', ...SLOT });
    submit();
    await confirmation();
    const [, { data, context }] = await stored();
    expect([data.name, context.marketing_opt_in, context.follows]).toEqual([
      'Outra Pessoa',
      false,
      undefined,
    ]);
  });
});

describe('strangers share the kiosk', () => {
  const useClock = () => vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });

  test('a lead takes no origin from a visit that this browser once made', async () => {
    window.happyDOM.setURL(`${location.origin}/?gclid=de-outra-pessoa`);
    noteVisit();
    expect(readTrail().visits.join()).toContain('de-outra-pessoa');
    await openKiosk();
    await openStep('Quero Home');
    enter(AT_STAND);
    submit();
    await confirmation();
    const [queued] = await db.captures.toArray();
    expect(JSON.stringify(queued)).toContain(LEAD.name);
    expect(JSON.stringify(queued)).not.toContain('de-outra-pessoa');
  });

  test('a look at the models keeps the typing and takes the last choice; then it starts over', async () => {
    useClock();
    await openKiosk();
    await updateStand({ consultant: 'Consultor de exemplo' }, db);
    await openStep('Quero Home');
    enter(AT_STAND);
    await press('Modelos');
    await press('Quero Prime');
    submit();
    await confirmation();
    expect(await db.captures.toArray()).toMatchObject([
      {
        data: { name: LEAD.name, investmentAmount: 'R$ 99.997' },
        context: { model: 'prime', consultant: 'Consultor de exemplo', device_number: 1 },
      },
    ]);
    await screen.findByText(/Voltando ao início/);
    wait(16_000);
    await button('Toque para começar');
  });

  test('the webhooks wait for as long as a visitor can choose, and no longer', async () => {
    useClock();
    await openKiosk();
    await openStep('Deixar contato');
    enter(AT_STAND);
    submit();
    await screen.findByText(/Voltando ao início/);
    const heldFor = async () => ((await db.captures.toArray())[0].openUntil ?? 0) - Date.now();
    for (let touches = 0; touches < 6; touches += 1) {
      wait(10_000);
      fireEvent.click(document.body);
    }
    await expect.poll(heldFor).toBeGreaterThan(15_000);
    await press('Concluir');
    await expect.poll(heldFor).toBeLessThan(0);
  });

  test('a release waits for a visit to end, even past its confirmation', async () => {
    const reloadWaits = () => useActivity.getState().holds > 0;
    await openKiosk();
    await button('Toque para começar');
    expect(reloadWaits()).toBe(false);
    await openStep('Deixar contato');
    enter(AT_STAND);
    submit();
    await confirmation();
    await press('Modelos');
    expect(reloadWaits()).toBe(true);
    await press('Encerrar');
    await waitFor(() => expect(reloadWaits()).toBe(false));
  });

  test('a rating, and a note left unsaved, are kept when the staff go back to the stand', async () => {
    await openKiosk();
    await queueLead(submission(), [], db);
    await unlock();
    await press('Morno');
    type('Anotação', 'Volta amanhã');
    await press('Abrir o estande');
    await expect
      .poll(() => db.captures.toArray())
      .toMatchObject([{ rating: { temperature: 'warm', note: 'Volta amanhã' } }]);
  });

  test('one who walks away is warned, and leaves no trace', async () => {
    useClock();
    await openKiosk();
    await openStep('Deixar contato');
    enter({ name: LEAD.name });
    wait(62_000);
    await press('Continuar aqui');
    wait(62_000);
    await screen.findByRole('dialog', { name: 'Ainda está aí?' });
    expect(control('name')).toHaveValue(LEAD.name);
    wait(20_000);
    await openStep('Deixar contato');
    expect(control('name')).toHaveValue('');
  });

  test.each([
    ['bookings close', [{ ...events.defaults.items[0], bookingsOpen: false }]],
    ['the fair is removed', []],
  ])("a booking's confirmation stays when %s", async (_what, items) => {
    await openKiosk();
    await openStep('Agendar reunião');
    enter({ ...AT_STAND, ...SLOT });
    submit();
    await confirmation();
    await seedDocuments({ [events.key]: { items } });
    await waitFor(() => expect(screen.queryByText('Agendar reunião')).toBeNull());
    await confirmation();
  });

  test('a forgotten PIN is replaced after a public wait, and the staff panel locks itself', async () => {
    useClock();
    await openKiosk();
    await queueLead(submission(), [], db);
    await unlock('0000');
    await screen.findByText('PIN incorreto.');
    await press('Esqueci o PIN');
    await press('Pedir troca do PIN');
    await screen.findByText(/Volte aqui em 10 min/);
    wait(605_000);
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(screen.getByText('Troca de PIN solicitada')).toBeVisible();
    await press('Equipe');
    await press('Esqueci o PIN');
    type('PIN da equipe', '1357');
    type('Repita o PIN', '1357');
    await press('Salvar novo PIN');
    await screen.findByText('Pendente mais antigo');

    wait(121_000);
    await unlock('1357');
    await screen.findByText('Pendente mais antigo');
  });
});

test.each([
  ['has no wake lock', {}, false],
  ['is a home-screen app before iPadOS 18.4', { standalone: true }, true],
])(
  'a tablet that %s is not ready until its auto-lock is off',
  async (_what, abilities, offered) => {
    const wakeLock = { request: async () => ({ release() {} }) };
    const serviceWorker = { ready: new Promise(() => {}), getRegistration: async () => undefined };
    vi.stubGlobal('Iterator', undefined);
    offer({ serviceWorker, ...abilities, ...(offered && { wakeLock }) });
    await openKiosk();
    await unlock();
    await openTab('Prontidão');
    await screen.findByText(/Bloqueio Automático, Nunca/);
    await press('Já desliguei');
    await screen.findByText(/A equipe informou/);
  },
);

describe('a tablet with an unsent lead', () => {
  const lead = submission();
  const wipe = () => screen.getByRole('button', { name: 'Apagar este tablet' });
  const pick = (file) =>
    fireEvent.change(document.querySelector('[type=file]'), { target: { files: [file] } });

  async function openRescue() {
    await openKiosk();
    await queueLead(lead, [], db);
    await unlock();
    await openTab('Resgate e devolução');
  }

  async function exported() {
    const address = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#');
    await press('Exportar 1 contato');
    return address.mock.lastCall[0];
  }

  test('can be wiped only once its current file has been read back', async () => {
    await openRescue();
    const outdated = await exported();
    pick(new File([(await outdated.text()).slice(0, -20)], 'cortado.json'));
    await screen.findByText(/incompleto ou danificado/);
    expect(wipe()).toBeDisabled();

    await rateLead(lead.id, { temperature: 'hot' }, db);
    pick(outdated);
    await screen.findByText(/não tem a versão atual de 1 contato/);
    expect(wipe()).toBeDisabled();

    const current = await exported();
    expect(current.name).not.toBe(outdated.name);
    pick(current);
    await waitFor(() => expect(wipe()).toBeEnabled());
    await rateLead(lead.id, { note: 'Quer abrir em março' }, db);
    await waitFor(() => expect(wipe()).toBeDisabled());
  });

  test('warns that the browser may clear it, until its file has been read back', async () => {
    const WARNING = 'Envios pendentes sem proteção';
    await openKiosk();
    await protectStorage();
    await button('Toque para começar');
    expect(screen.queryByText(WARNING)).toBeNull();
    await queueLead(lead, [], db);
    await screen.findByText(WARNING);
    await unlock();
    await screen.findByText(/O navegador pode apagar os pendentes/);
    await openTab('Resgate e devolução');
    pick(await exported());
    await screen.findByText('Exportação em dia');
    await press('Abrir o estande');
    await button('Toque para começar');
    await waitFor(() => expect(screen.queryByText(WARNING)).toBeNull());
  });

  test('can be wiped once the share sheet has delivered its file, and not if it was cancelled', async () => {
    const share = vi
      .fn()
      .mockRejectedValueOnce(new DOMException('', 'AbortError'))
      .mockResolvedValue();
    offer({ canShare: () => true, share });
    await openRescue();
    await press('Compartilhar 1 contato');
    await screen.findByText(/não foi compartilhado/);
    expect(wipe()).toBeDisabled();

    await press('Compartilhar 1 contato');
    await waitFor(() => expect(wipe()).toBeEnabled());
    expect(await share.mock.lastCall[0].files[0].text()).toContain(lead.id);
  });
});

test("each of the stand's texts can be edited, and it asks the custom questions meant for it", async () => {
  const unseen = new Set(Object.keys(kioskWording.fields));
  const questions = ['Aqui?', 'Lá?'].map((label, at) => ({
    id: `q${at}`,
    label,
    type: 'text',
    onStand: at === 0,
  }));
  await seedDocuments({
    [kioskWording.key]: Object.fromEntries([...unseen].map((name) => [name, `[${name}]`])),
    [contactForm.key]: { questions },
  });
  const look = () =>
    unseen.forEach(
      (name) => document.body.textContent.includes(`[${name}]`) && unseen.delete(name),
    );
  await openKiosk();
  for (const name of ['[start]', '[meeting]', '[lead]', '[models]']) {
    await button(name);
    look();
    await press(name);
  }
  fireEvent.click(screen.getAllByRole('button', { name: '[choose]' })[0]);
  look();
  expect([screen.queryByLabelText(/Aqui/)?.name, screen.queryByLabelText(/Lá/)]).toEqual([
    'custom_q0',
    null,
  ]);
  enter(AT_STAND);
  submit();
  await button('[book]');
  look();
  expect([...unseen]).toEqual([]);
});
