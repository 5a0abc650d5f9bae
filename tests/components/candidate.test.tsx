import { act, fireEvent, render, screen } from '@testing-library/react';
import { describe, expect, vi } from 'vitest';
import { CandidatePage } from '@/features/candidate/candidate-page';
import { test } from '../support/connected';
import { detail, expectDetail, openInbox, openLead } from '../support/inbox-screen';
import { lead, storeLeads } from '../support/leads';
import { setOnline } from '../support/render';
import {
  downloaded,
  expectAlert,
  expectIn,
  expectText,
  fill,
  find,
  labelled,
  press,
  pressInDialog,
  syncNow,
} from '../support/screens';

const ANA = { name: 'Ana Teste', phone: '(11) 98765-4321', email: 'ana@example.com' };
const MEETING = { meeting: 'scheduled', meetingDate: '2031-03-10', meetingTime: '14:00' };

const setWork = (backend, { id }, work) =>
  backend.query('update public.form_submissions set work = work || $2::text::jsonb where id = $1', [
    id,
    JSON.stringify(work),
  ]);

async function tokenOf(backend, { id }) {
  const [{ token }] = await backend.query(
    'select private.link_token(private.person_named($1)) as token',
    [id],
  );
  return token;
}

function follow(token) {
  act(() => {
    history.replaceState(null, '', `/candidato#${token}`);
    dispatchEvent(new Event('hashchange'));
  });
}

async function openPage(backend, work = {}) {
  const ana = lead(ANA, { work });
  await storeLeads(backend, [ana]);
  follow(await tokenOf(backend, ana));
  render(<CandidatePage mark={null} />);
  await find('heading', 'Olá, Ana');
  return ana;
}

describe("on the candidate's page", () => {
  test('an answer about a meeting that was moved meanwhile is refused, and the new time shows', async ({
    backend,
  }) => {
    const ana = await openPage(backend, MEETING);
    await expectText(/Às 14:00/);
    await setWork(backend, ana, {
      meetingTime: '16:00',
      meetingPlace: 'Sala 2; fundos\nEND:VEVENT',
    });
    await press('Confirmar presença');
    await expectAlert(/foi alterada.*não foi registrada/);
    await expectText(/Às 16:00/);
    await press('Confirmar presença');
    await expectText('Você confirmou sua presença.');
    expect(screen.queryByRole('alert')).toBeNull();

    const text = await downloaded(() => press('Adicionar à agenda'));
    expect(text).toContain(`UID:${ana.id}-0`);
    expect(text).toContain('DTSTART:20310310T190000Z');
    expect(text).toContain('LOCATION:Sala 2\\; fundos\\nEND:VEVENT');
  });

  test('a request for another time keeps its text while there is no connection', async ({
    backend,
  }) => {
    await openPage(backend, MEETING);
    await press('Pedir outro horário');
    await fill(labelled(/Quando fica melhor/), 'Sexta à tarde');
    setOnline(false);
    await press('Enviar pedido');
    await expectAlert(/Confira sua conexão/);
    setOnline(true);
    await press('Enviar pedido');
    await expectText(/Você pediu outro horário/);
    expect(
      await backend.query(
        `select data ->> 'text' as text from public.activities where kind = 'answer'`,
      ),
    ).toEqual([{ text: 'Sexta à tarde' }]);
  });

  test("another link never shows the former person's page, and a revoked one goes blank", async ({
    backend,
    network,
  }) => {
    await openPage(backend, MEETING);
    const bia = lead(
      { name: 'Bia Teste', phone: '', email: 'bia@example.com' },
      { work: { stage: 'lost', lostReason: 'Sem capital' } },
    );
    await storeLeads(backend, [bia]);
    const token = await tokenOf(backend, bia);
    network.intercept('read_candidate', () => Promise.reject(new TypeError('Failed to fetch')));
    follow(`${token}).`);
    expect(document.body.textContent).not.toMatch(/Ana|14:00/);
    await find('heading', 'Sem conexão');
    network.intercept();
    await press('Tentar de novo');
    await find('heading', 'Olá, Bia');
    expect(document.body.textContent).not.toMatch(/perdid|capital/i);

    await backend.query('delete from private.candidate_links where true');
    fireEvent(document, new Event('visibilitychange'));
    await find('heading', 'Este link não abre mais');
    expect(document.body.textContent).not.toContain('Bia');
  });
});

describe('in the panel', () => {
  const chat = () => find('link', /Enviar pelo WhatsApp/);

  async function openAna(backend, work = {}, ...later) {
    const ana = lead(ANA, { work });
    await openInbox(backend, [ana, ...later], 1);
    await openLead('Ana Teste');
    await expectDetail(/Nenhum link ativo/);
    return ana;
  }

  test("the link goes to the record's phone, with a warning of other contacts, and is revoked", async ({
    backend,
  }) => {
    const ana = await openAna(backend, {}, lead({ ...ANA, phone: '(21) 91234-5678' }));
    await press('Enviar link');
    await expectIn('dialog', undefined, /Também foi informado: \(21\) 91234-5678/);
    expect(screen.queryByRole('link', { name: /Enviar pelo WhatsApp/ })).toBeNull();
    fireEvent.click(await find('checkbox', 'Conferi que este telefone é do lead'));
    const link = await chat();
    const { pathname, searchParams } = new URL(link.href);
    expect(pathname).toBe('/5511987654321');
    expect(searchParams.get('text')).toContain(
      `${location.origin}/candidato#${await tokenOf(backend, ana)}`,
    );
    link.addEventListener('click', (event) => event.preventDefault());
    fireEvent.click(link);
    await expectDetail(
      /Link ativo até.*Nem todos os envios.*Abriu o WhatsApp com o link da página/,
    );

    await press('Revogar', await detail());
    await pressInDialog('Revogar');
    await expectDetail(/Nenhum link ativo.*Revogou o link da página/);
    setOnline(false);
    await expectDetail(/Enviar ou revogar o link precisa de conexão/);
  });

  test("no link is offered while this device's contacts are not the server's", async ({
    backend,
    network,
  }) => {
    const ana = await openAna(backend);
    network.intercept('pull_changes', () => Promise.reject(new TypeError('Failed to fetch')));
    await setWork(backend, ana, { 'contact:phone': '(21) 91234-5678' });
    await press('Enviar link');
    await expectIn('dialog', undefined, /ainda não sincronizou/);
    expect(screen.queryByRole('link', { name: /Enviar pelo WhatsApp/ })).toBeNull();
    network.intercept();
    syncNow();
    await expect.poll(async () => (await chat()).href).toContain('wa.me/5521912345678');
  });

  test('the link of someone who opted out can only be copied', async ({ backend }) => {
    await backend.query(
      `update private.sender set prints_mail_for = 'http://localhost' where true`,
    );
    await openAna(backend, { optedOutAt: '2026-01-01T12:00:00.000Z' });
    const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    await press('Enviar link');
    await pressInDialog('Copiar');
    expect(write).toHaveBeenCalledWith(expect.stringContaining('/candidato#'));
    expect((await find('dialog')).textContent).not.toMatch(
      /Enviar pelo WhatsApp|Enviar por e-mail/,
    );
  });

  test('an owner sets their WhatsApp, and a confirmation stays on the meeting but leaves their queue once seen', async ({
    backend,
  }) => {
    const [{ id }] = await backend.query('select id from private.members');
    const ana = await openAna(backend, { ...MEETING, owner_id: id });
    await press('Enviar link');
    await press('Informar');
    await fill(labelled('Número com DDD'), '91234-5678');
    await press('Salvar');
    await expectText(/Informe o número com DDD/);
    await fill(labelled('Número com DDD'), '11 91234-5678');
    await press('Salvar');
    await expectText(/A página mostra o WhatsApp de .*\(11\) 91234-5678/);
    await pressInDialog('Fechar');

    const plan = JSON.stringify({ booking: '', day: '2031-03-10', time: '14:00', place: '' });
    await backend
      .client()
      .rpc('answer_meeting', { token: await tokenOf(backend, ana), plan, answer: 'confirmed' });
    syncNow();
    await expectDetail(
      /O lead confirmou presença.*Confirmou a reunião de 10\/03\/2031, 14:00.*O lead, pela página/,
    );
    await expect
      .poll(() => backend.query(`select work ->> 'news' as news from public.form_submissions`))
      .toEqual([{ news: null }]);
  });
});
