import { cleanup, fireEvent, screen, waitFor } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { leadFormSetup } from '../../src/domain/capture/form-setup';
import { DirectSendContext } from '../../src/features/capture/direct-send';
import { LeadForm } from '../../src/features/capture/lead-form';
import { protectStorage } from '../../src/store/browser/use-storage-refused';
import { deviceStore as db } from '../../src/store/database';
import { useStoredDocuments } from '../../src/store/documents/use-document';
import { queueLead } from '../../src/store/outbox/queue-lead';
import { recordReceipts, recordRejection } from '../../src/store/outbox/receipts';
import { LEAD } from '../support/answers';
import {
  confirmation,
  control,
  enter,
  form,
  submit,
  submitButton,
  tickOptIn,
} from '../support/form-controls';
import { renderComponent } from '../support/render';
import { seedDocuments } from '../support/seed';
import { standLead, submission } from '../support/submissions';

const captured = () => db.captures.toArray();
const receiveAll = async () => recordReceipts(db, await captured(), Date.now());
const reprice = (id, investment) =>
  seedDocuments({ 'content/models/list': { items: [{ id, investment }] } });
const described = (name, text) =>
  waitFor(() => expect(control(name)).toHaveAccessibleDescription(text));

const Form = ({ model, ...options }) => (
  <LeadForm {...options} setup={leadFormSetup(useStoredDocuments(), model)} />
);

/** As another page would: nothing of the last form is left but what was stored. */
function open(props = {}) {
  cleanup();
  return renderComponent(<Form {...props} />);
}

async function send(changes) {
  enter({ ...LEAD, ...changes });
  submit();
  await confirmation();
  return (await captured())[0];
}

describe('checking the answers', () => {
  test('errors sit beside their fields, and follow the typing', async () => {
    await open();
    expect(control('state').options).toHaveLength(28);
    submit();
    await described('name', 'Nome é obrigatório');
    await waitFor(() => expect(control('name')).toHaveFocus());
    expect(form().querySelectorAll('[aria-invalid=true]')).toHaveLength(8);

    enter({ ...LEAD, email: 'visitante@example', city: 'a'.repeat(121) });
    await described('email', 'Email inválido');
    await described('city', /no máximo 120 caracteres/);
    expect(form().querySelectorAll('[aria-invalid=true]')).toHaveLength(2);
    expect(await captured()).toEqual([]);
  });

  test('a loan cannot be sent', async () => {
    await open();
    enter({ ...LEAD, interestType: 'Empréstimo' });
    expect(screen.getByRole('alert')).toHaveTextContent('Este canal não realiza empréstimos.');
    expect(submitButton()).toBeDisabled();
    enter({ interestType: 'Franquia' });
    expect(screen.queryByRole('alert')).toBeNull();
  });

  test('an odd phone and a likely typo get hints, and are sent as typed', async () => {
    await open();
    const odd = { phone: '98765-432', email: 'ana@gmial.com' };
    enter(odd);
    for (const name of Object.keys(odd)) fireEvent.blur(control(name));
    await described('phone', /Confira o DDD/);
    await described('email', /Você quis dizer ana@gmail\.com/);
    expect((await send(odd)).data).toEqual({ ...LEAD, ...odd });
  });

  test('one tap accepts the suggested e-mail', async () => {
    const { user } = await open();
    enter({ email: 'ana@gmial.com' });
    fireEvent.blur(control('email'));
    await user.click(await screen.findByRole('button', { name: 'ana@gmail.com' }));
    expect(screen.queryByText(/Você quis dizer/)).toBeNull();
    await open();
    expect(control('email')).toHaveValue('ana@gmail.com');
  });

  test('a value filled in without an event is the one sent', async () => {
    await open();
    enter(LEAD);
    control('city').value = 'Umuarama';
    submit();
    await confirmation();
    expect(await captured()).toMatchObject([{ data: { city: 'Umuarama' } }]);
  });
});

describe('when the content changes under the form', () => {
  test("a model's page keeps its model at the new price", async () => {
    await open({ model: 'home_franchise' });
    await reprice('home_franchise', 25_000);
    await waitFor(() => expect(control('investmentAmount')).toHaveValue('R$ 25.000'));
    const { investmentAmount: _, ...rest } = LEAD;
    enter(rest);
    submit();
    await confirmation();
    expect(await captured()).toMatchObject([
      { data: { investmentAmount: 'R$ 25.000' }, context: { model: 'home_franchise' } },
    ]);
  });

  test('a chosen price stays with its model when another passes it, or costs the same', async () => {
    await open();
    enter({ ...LEAD, investmentAmount: 'R$ 19.997' });
    await reprice('home_franchise', 25_000);
    await screen.findByRole('option', { name: 'R$ 25.000' });
    expect(control('investmentAmount')).toHaveValue('R$ 19.997');

    await reprice('home_franchise', 19_997);
    await screen.findByRole('option', { name: 'R$ 19.997 (Home)' });
    submit();
    await confirmation();
    expect(await captured()).toMatchObject([{ context: { model: 'office' } }]);
  });

  test('a field that is switched off and on again keeps its text', async () => {
    const showCity = (enabled) =>
      seedDocuments({ 'forms/contact': { fields: [{ id: 4, enabled }] } });
    await open();
    enter({ city: 'Umuarama' });
    await showCity(false);
    await waitFor(() => expect(control('city')).toBeNull());
    await showCity(true);
    await waitFor(() => expect(control('city')).toHaveValue('Umuarama'));
  });
});

describe('a half-filled form', () => {
  test("comes back on any page of the tab, under that page's model, until it is confirmed", async () => {
    await open({ model: 'store' });
    enter({ name: LEAD.name, state: 'PR' });
    tickOptIn();

    await open({ model: 'prime' });
    expect(control('name')).toHaveValue(LEAD.name);
    expect(control('state')).toHaveValue('PR');
    expect(control('marketing_opt_in')).toBeChecked();
    expect(control('investmentAmount')).toHaveValue('R$ 99.997');
    expect(JSON.stringify({ ...localStorage })).not.toContain(LEAD.name);

    await send();
    await open();
    expect(control('name')).toHaveValue('');
    expect(sessionStorage.getItem('vitrine:draft:contact')).toBeNull();
  });

  test('takes the model of the page that sends it, unless another was chosen on that page', async () => {
    await open();
    enter(LEAD);
    enter({ investmentAmount: 'R$ 19.997' });
    await open({ model: 'store' });
    expect(control('investmentAmount')).toHaveValue('R$ 44.997');
    enter({ investmentAmount: 'R$ 19.997' });
    await open({ model: 'store' });
    expect(control('investmentAmount')).toHaveValue('R$ 19.997');

    await open({ model: 'prime' });
    submit();
    await confirmation();
    expect(await captured()).toMatchObject([
      { data: { name: LEAD.name, investmentAmount: 'R$ 99.997' }, context: { model: 'prime' } },
    ]);
  });

  test('is one lead when a copy of its tab sends it too, and two when it is filled in again', async () => {
    await open();
    enter(LEAD);
    const copy = Object.entries({ ...sessionStorage });
    await send();
    for (const entry of copy) sessionStorage.setItem(...entry);
    await open();
    await send();
    expect(await captured()).toHaveLength(1);

    await open();
    await send();
    expect(await captured()).toHaveLength(2);
  });

  test('is neither kept nor shown on the stand', async () => {
    const stand = { shorten: (questions) => questions };
    await open();
    enter({ city: 'Umuarama' });
    await open({ stand });
    expect(control('city')).toHaveValue('');
    enter({ name: LEAD.name });
    await open({ stand });
    expect(control('name')).toHaveValue('');
    expect(JSON.stringify({ ...sessionStorage })).not.toContain(LEAD.name);
  });
});

describe('after the submit', () => {
  test('the confirmation changes by itself, and a second contact starts empty', async () => {
    await seedDocuments({ 'settings/contacts': { whatsapp: '(55) 99876-5432' } });
    const { user } = await open();
    await send();
    const chat = new URL((await screen.findByRole('link', { name: /também pelo WhatsApp/ })).href);
    expect(chat.pathname).toBe('/5555998765432');
    expect(chat.searchParams.get('text')).toContain(LEAD.name);
    expect(screen.queryByText('Formulário enviado com sucesso')).toBeNull();

    await receiveAll();
    await confirmation('Recebido');
    expect(screen.getByRole('status')).toHaveTextContent('Formulário enviado com sucesso');
    expect(screen.getAllByText(/Obrigado/)).toHaveLength(1);
    await user.click(screen.getByRole('button', { name: 'Enviar novo contato' }));
    expect(control('name')).toHaveValue('');
    await waitFor(() => expect(control('name')).toHaveFocus());
  });

  test.each([
    ['received', receiveAll, /O que você preencheu em \d.* chegou à nossa equipe/],
    [
      'refused',
      async () => recordRejection(db, (await captured())[0].id, 'too_large'),
      /não foi aceito/,
    ],
  ])('someone who comes back is told when their lead is %s', async (_outcome, answer, text) => {
    await open();
    await send();
    await open();
    await screen.findByText(/ainda não foi enviado/);
    await answer();
    await screen.findByText(text);
    expect(screen.queryByText(/ainda não foi enviado/)).toBeNull();
  });

  test.each([
    ['in view is not', false, 0],
    ['in a hidden tab is', true, 1],
  ])('a receipt that came %s news on the next page', async (_when, hidden, cards) => {
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
    await open();
    await send();
    await receiveAll();
    await confirmation('Recebido');
    if (!hidden) await expect.poll(() => localStorage.length).toBe(1);
    await open();
    await screen.findByText('Contato recebido');
    expect(screen.queryAllByRole('complementary')).toHaveLength(cards);
  });

  test("the news warns that an unsent lead may be cleared, and leaves out a stand's visitors", async () => {
    await queueLead(standLead(), [], db);
    await queueLead(submission(), [], db);
    await protectStorage();
    await open();
    await screen.findByText(/este navegador pode apagar os dados/);
    expect(screen.getAllByText(/ainda não foi enviado/)).toHaveLength(1);
  });

  test('with no store, a lost reply and another page, the same answers keep their id', async () => {
    const full = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(full);
    const sendDirect = vi.fn().mockRejectedValue(new Error('The reply was lost'));
    async function tryFrom(path, changes, model) {
      cleanup();
      const page = (
        <DirectSendContext value={sendDirect}>
          <Form model={model} />
        </DirectSendContext>
      );
      await renderComponent(page, path);
      enter(changes);
      submit();
      await screen.findByText(/O que você digitou continua aqui/);
      return sendDirect.mock.lastCall[0].id;
    }
    const first = await tryFrom('/modelo-loja', LEAD, 'store');
    expect(await tryFrom('/modelo-home#contato', {}, 'home_franchise')).toBe(first);
    expect(await tryFrom('/', { name: 'Outra Pessoa' })).not.toBe(first);
  });
});
