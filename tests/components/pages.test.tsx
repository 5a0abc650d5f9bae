import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, expect } from 'vitest';
import { bookingForm } from '../../src/domain/site/content/booking-form';
import { confirmation } from '../../src/domain/site/content/confirmation';
import { contactForm } from '../../src/domain/site/content/contact-form';
import { optionWording } from '../../src/domain/site/content/wording';
import { saveDraft } from '../../src/store/documents/drafts';
import { test } from '../support/connected';
import { comingFair } from '../support/fairs';
import { expectDetail, expectTotal, openLead } from '../support/inbox-screen';
import { drawPreview } from '../support/preview';
import { renderApp } from '../support/render';
import {
  box,
  choose,
  click,
  downloaded,
  expectPath,
  expectSync,
  expectText,
  failOnConsoleErrors,
  fill,
  find,
  openAdmin,
  press,
  pressInDialog,
  region,
  save,
  select,
  labelled,
  syncNow,
} from '../support/screens';
import { publish, published } from '../support/site-documents';
import { storedLeads } from '../support/submissions';
import { control, fillNamed, sendBooking, sendLead } from '../support/visitor';

beforeEach(failOnConsoleErrors);
beforeEach(drawPreview);

const anchors = () => [...document.querySelectorAll('main > section[id]')].map(({ id }) => id);

test('sections are hidden, moved by keyboard and added, and the links follow', async ({
  backend,
}) => {
  await openAdmin(backend, '/admin/content');
  await press('Ocultar: Modelos e comparação');
  (await find('button', 'Mover para cima: Perguntas frequentes')).focus();
  await userEvent.keyboard('{Enter>3/}');
  await choose('Adicionar seção', 'Treinamento');
  await fill(box('Título do treinamento'), 'Só aqui');
  await choose('Adicionar seção', 'Vantagens');
  await fill(box('Título das vantagens'), '');
  await press('Remover: Vantagens');
  await save();

  await renderApp('/');
  await find('heading', 'Só aqui');
  expect(anchors().join(' ')).toBe(
    'produtos beneficios como-funciona segmentos depoimentos depoimentos-video faq sobre parceiros premios treinamento contato',
  );
  expect(screen.queryByRole('link', { name: 'Conhecer os modelos' })).toBeNull();
  const links = (await find('heading', 'Links rápidos')).nextElementSibling;
  expect(links).toHaveTextContent(/^BenefíciosComo funcionaDepoimentosDúvidasSobre nós$/);
  await expect.poll(() => backend.query('select from site_content')).toHaveLength(2);
});

test('a model is renamed and another hidden: the old address leads on, and leads keep their model', async ({
  backend,
}) => {
  await renderApp('/modelo-prime');
  await sendLead({ name: 'Visitante Prime', investmentAmount: 'R$ 99.997' });
  await openAdmin(backend, '/admin/content?tab=store');
  await fill(box('Nome'), 'Ponto');
  await fill(box('Endereço da página'), 'Ponto de Venda');
  await click('tab', /^Outras páginas/);
  await press('Ocultar: Prime');
  await press('Mover para cima: Ponto');
  await save(/“Prime” sai do ar/);

  const { router } = await renderApp('/modelo-loja?utm_source=folheto#contato');
  await expectPath(router, '/modelo-ponto-de-venda?utm_source=folheto#contato');
  expect(await find('navigation', 'Principal')).toHaveTextContent(
    /^HomeModelo HomeModelo PontoModelo OfficePor segmento/,
  );
  expect(await find('main')).not.toHaveTextContent('Modelo Loja');
  expect(await control('investmentAmount')).not.toHaveTextContent('99.997');
  await openAdmin(backend, '/admin?by=model');
  await find('rowheader', 'Prime');
});

test('the last model cannot be hidden', async ({ backend }) => {
  await openAdmin(backend, '/admin/content?tab=models');
  for (const name of ['Home', 'Office', 'Loja', 'Prime']) await press(`Ocultar: ${name}`);
  await press('Salvar todas as alterações');
  await expectText(/O site mostra de 1 a 7 modelos/);
  await expectText(/Nada foi salvo/);
});

test('an answer reaches the webhook, the search, the lead and the export, after its question has gone', async ({
  backend,
  network,
}) => {
  const CRM = 'https://crm.example.com/leads';
  await openAdmin(backend, '/admin/forms');
  await fill(box('URL do webhook'), CRM);
  await press('Adicionar item: Perguntas extras');
  await userEvent.paste('Onde fica o ponto?');
  await select(labelled('Tipo de resposta'), 'Escolha');
  await fill(box('Opções'), 'Galeria');
  await press('Salvar configurações do formulário');
  await expectText(/pelo menos duas opções/);
  await fill(box('Opções'), 'Galeria\n\nCalçadão\nGaleria');
  const name = (await screen.findByText(/^custom_/)).textContent;
  await save();

  await renderApp('/');
  await sendLead({ name: 'Visitante Um', [name]: 'Calçadão' });
  await expect
    .poll(() => network.received(CRM))
    .toMatchObject([{ [name]: 'Calçadão', [`${name}_label`]: 'Onde fica o ponto?' }]);
  await publish(backend, contactForm.key, {});
  await openAdmin(backend, '/admin/leads?q=calcadao');
  await expectTotal(1);
  const csv = await downloaded(() => choose('Mais', /CSV/));
  expect(csv).toMatch(/;Onde fica o ponto\?\r?\n.*;Calçadão\s*$/s);
  await openLead('Visitante Um');
  await expectDetail('Onde fica o ponto?Calçadão');
});

test('a booking asks its own question, and its confirmation says what comes next', async ({
  backend,
}) => {
  const questions = [{ id: 'socio', label: 'Vem com sócio?', type: 'yesNo', required: true }];
  await publish(backend, bookingForm.key, { questions, successMessage: 'Até lá.' });
  await publish(backend, 'settings/contacts', { whatsapp: '11900000002', phone: '4430251234' });
  await publish(backend, confirmation.key, {
    answerTime: 'Ligamos amanhã.',
    presentationUrl: 'https://example.com/rede.pdf',
    presentationButton: 'Ver o PDF',
    whatsappButton: 'Chamar agora',
  });
  await publish(backend, 'settings/events', comingFair());
  syncNow();
  await renderApp('/expo-abf-2025');
  await expect.poll(() => document.body).toHaveTextContent('junho de 2099');
  await sendBooking({ custom_socio: 'Não' });
  const status = within((await find('heading', 'Recebido')).parentElement);
  for (const text of ['Até lá.', 'Ligamos amanhã.']) expect(status.getByText(text)).toBeVisible();
  expect(await find('link', 'Ver o PDF')).toHaveAttribute('href', 'https://example.com/rede.pdf');
  expect((await find('link', 'Chamar agora')).href).toContain('wa.me/5511900000002');
  expect(await find('contentinfo')).toHaveTextContent('WhatsApp (11) 90000-0002(44) 3025-1234');
  expect(await storedLeads(backend)).toMatchObject([{ data: { custom_socio: 'Não' } }]);
});

test('an option is reworded and keeps its value', async ({ backend }) => {
  await publish(backend, optionWording.key, {
    Empréstimo: 'Crédito para mim',
    noLoans: 'Não emprestamos.',
  });
  syncNow();
  await renderApp('/');
  await find('option', 'Crédito para mim');
  await fillNamed({ interestType: 'Empréstimo' });
  await expectText('Não emprestamos.');
});

test('a draft shows what it changes, takes in what was published since, and asks before it reroutes leads', async ({
  backend,
}) => {
  await openAdmin(backend, '/admin/forms');
  const [name, email, ...rest] = contactForm.defaults.fields;
  const values = {
    fields: [{ ...name, label: 'Quem' }, email, ...rest],
    webhookUrl: 'https://example.com/outro',
  };
  await saveDraft({
    [contactForm.key]: { key: contactForm.key, seen: contactForm.defaults, values },
  });
  await publish(backend, contactForm.key, {
    fields: [name, { ...email, label: 'Correio' }, ...rest],
  });
  syncNow();
  await find('button', /^Correio/);
  await press('Abrir: Formulário de contato');
  await press('Ver alterações');
  const changes = await find('dialog', 'O que este rascunho muda');
  expect(changes).toHaveTextContent(/RótuloNo rascunhoQuemNo siteNome completo/);
  expect(changes).not.toHaveTextContent('Correio');
  await press('Fechar', changes);
  await press('Publicar rascunho');
  await pressInDialog('Publicar rascunho', /muda para onde vão os dados/);
  await expect
    .poll(() => published(backend, contactForm.key))
    .toMatchObject({ fields: [{ label: 'Quem' }, { label: 'Correio' }, ...rest] });
  expect(screen.queryByRole('region', { name: 'Rascunhos' })).toBeNull();
});

test('a draft that is left stays listed, until it is discarded', async ({ backend }) => {
  await openAdmin(backend, '/admin/content');
  const title = await box('Título', await region('Abertura'));
  const original = title.value;
  await fill(title, 'Ainda não');
  await userEvent.dblClick(await find('button', 'Salvar rascunho'));
  await press('Sair do rascunho');
  await expect.poll(() => title).toHaveValue(original);
  await press('Abrir: Principal');
  await expect.poll(() => title).toHaveValue('Ainda não');
  await press('Descartar rascunho');
  await pressInDialog('Descartar rascunho');
  await expect.poll(() => screen.queryByRole('region', { name: 'Rascunhos' })).toBeNull();
  expect(await published(backend, 'content/home/hero')).toBeUndefined();
});

test('in a draft, History publishes nothing, and a draft that a colleague closed counts as unsaved', async ({
  backend,
}) => {
  await publish(backend, 'content/home/hero', { subtitle: 'Publicado' });
  await openAdmin(backend, '/admin/content');
  await fill(box('Título', await region('Abertura')), 'Ainda não');
  await press('Salvar rascunho');
  await expectText('Rascunho salvo, não publicado');
  await expectSync('Sincronizado');
  await backend.query(
    `select private.write_draft(key, '{"changes": {}}') from document_versions where key like 'drafts/%'`,
  );
  syncNow();
  await expectText(/Alguém publicou, alterou ou descartou/);
  await expectText('Alterações não salvas');

  await press('Histórico: Principal: Abertura');
  await press('Restaurar: Versão original');
  expect(await box('Subtítulo')).not.toHaveValue('Publicado');
  await expectSync('Sincronizado');
  expect(await published(backend, 'content/home/hero')).toEqual({ subtitle: 'Publicado' });
});
