import { expect } from 'vitest';
import { test } from '../support/connected';
import { expectDetail } from '../support/inbox-screen';
import {
  click,
  expectIn,
  expectText,
  fill,
  labelled,
  openAdmin,
  openSection,
  press,
  pressInDialog,
  select,
  syncNow,
} from '../support/screens';
import { posting } from '../support/sources';

async function addSource(name, kind) {
  await press('Adicionar fonte');
  if (kind) await select(labelled('Tipo'), kind);
  await fill(labelled('Nome'), name);
  await pressInDialog('Salvar');
}

async function shown(label) {
  const field = await labelled(label);
  expect(field.value).toContain('••••');
  field.focus();
  await expect.poll(() => field.value).not.toContain('•');
  return field.value;
}

test('an admin adds a portal, learns that a post failed, corrects its fields, and opens the lead', async ({
  backend,
}) => {
  await openAdmin(backend, '/admin/integrations');
  await expectText('Nenhuma fonte ainda');
  await addSource('Portal');
  const url = await shown('Endereço');
  await pressInDialog('Enviar teste', 'Portal');
  await expectIn('dialog', 'Portal', /Visitante Teste .* Teste/);
  await pressInDialog('Fechar', 'Portal');

  await backend.fetch(
    url,
    posting({ c1: 'Bia Prado', c2: '11', c3: '98765-4321', c4: '<b>Loja</b>' }),
  );
  await openSection('Dashboard');
  syncNow();
  await click('link', 'Ver em Integrações');
  await press(/^Portal.*1 com falha Com falhas/);
  await press('Ver as falhas');
  await expectIn(
    'dialog',
    'Portal',
    /Só as falhas ?Sem nome.*Nenhum campo foi lido como telefone.*c4 <b>Loja<\/b>/,
  );
  await press('Corrigir os campos');
  await select(labelled('c1'), 'Nome');
  await select(labelled('c2'), 'DDD');
  await select(labelled('c3'), 'Telefone');
  await expectText('Bia Prado · (11) 98765-4321');
  await pressInDialog('Salvar', 'Corrigir os campos');
  await expectText('Campos salvos. 1 envio virou lead.');
  await click('switch', 'Só as falhas');
  await click('link', 'Abrir o lead');
  await expectDetail(/Bia Prado.*c4: <b>Loja<\/b>.*Portal/);
});

test("a Google source's name is its own, its test gets through, and a replaced key shows that the old one is refused", async ({
  backend,
  network,
}) => {
  await openAdmin(backend, '/admin/integrations');
  await addSource('Google', 'Formulário do Google Ads');
  const key = await shown('Chave');
  network.intercept('/functions/', () => new Response(null, { status: 404 }));
  await pressInDialog('Enviar teste', 'Google');
  await expectText(/publique a função “receive”/);
  network.intercept();
  await press('Trocar o segredo');
  await pressInDialog('Trocar o segredo', 'Trocar o segredo?');
  await expectText('Segredo trocado');
  await backend.fetch((await labelled('Endereço')).value, posting({ google_key: key }));
  await pressInDialog('Enviar teste', 'Google');
  await expectIn('dialog', 'Google', /recusados por segredo errado.*Visitante Teste .* Teste/);
  await press('Já resolvi');
  await expectText('Aviso encerrado');
  await pressInDialog('Fechar', 'Google');

  await addSource('google');
  await expect.poll(() => labelled('Nome')).toHaveAccessibleDescription(/Já há uma fonte/);
});
