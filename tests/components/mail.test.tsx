import { expect, onTestFinished, vi } from 'vitest';
import { test } from '../support/connected';
import { expectDetail, openInbox, openLead } from '../support/inbox-screen';
import { lead } from '../support/leads';
import { SMTP_LOGIN, startMailbox } from '../support/mailbox';
import {
  click,
  expectIn,
  expectText,
  fill,
  find,
  labelled,
  openAdmin,
  press,
  pressInDialog,
  select,
} from '../support/screens';
import { allowLoopback, testSender } from '../support/sender';

async function openMailbox(backend) {
  const mailbox = await startMailbox();
  onTestFinished(mailbox.close);
  await allowLoopback(backend.query);
  return mailbox;
}

/** Runs the sender once the screen has queued something. */
async function send(backend) {
  await vi.waitUntil(
    async () => (await backend.query('select 1 from private.due_destinations')).length,
    5000,
  );
  await testSender(backend.query)();
}

test('an admin sets e-mail up, is told that the password is wrong, and corrects it', async ({
  backend,
}) => {
  const mailbox = await openMailbox(backend);
  await openAdmin(backend, '/admin/integrations');
  await expectText('Nenhum e-mail é enviado ainda');
  await press('Configurar o e-mail');
  await fill(labelled('Servidor SMTP'), 'correio.internal');
  await fill(labelled('Porta'), '587');
  await fill(labelled('Porta'), String(mailbox.settings().port));
  await fill(labelled('Usuário'), SMTP_LOGIN.username);
  await fill(labelled('Senha'), 'errada');
  await fill(labelled('E-mail do remetente'), 'expansao@franquia.example');
  await pressInDialog('Salvar');
  await expect.poll(() => labelled('Servidor SMTP')).toHaveAccessibleDescription(/redes internas/);
  await fill(labelled('Servidor SMTP'), '127.0.0.1');
  await pressInDialog('Salvar');
  await press('Enviar teste');
  await send(backend);
  await expectIn(
    'dialog',
    'Servidor de e-mail',
    /não foi enviado.*não aceitou o usuário ou a senha.*535/,
  );

  await pressInDialog('Editar');
  expect(await labelled('Senha')).toHaveValue('');
  await select(labelled('Segurança'), 'STARTTLS');
  await fill(labelled('Senha'), SMTP_LOGIN.password);
  await pressInDialog('Salvar');
  await press('Enviar teste');
  await send(backend);
  await expectText('E-mail enviado para admin@example.com.');
  expect(mailbox.to('admin@example.com')[0].text).toContain(location.origin);
});

test('an admin changes a text, is stopped at an unknown placeholder, and goes back to the default', async ({
  backend,
}) => {
  await backend.query(`update private.sender set prints_mail_for = 'http://localhost'`);
  const stored = async () =>
    (await backend.query('select mail_texts from private.destinations'))[0]?.mail_texts;
  await openAdmin(backend, '/admin/integrations');
  await press(/^Textos dos e-mails Todos no padrão/);
  await fill(labelled('Assunto'), 'Oi, {nomee}');
  await select(find('combobox', 'E-mail'), 'Comprovante da COF');
  await pressInDialog('Salvar');
  await expect.poll(() => labelled('Assunto')).toHaveAccessibleDescription(/\{nomee\} não existe/);
  await fill(labelled('Assunto'), 'Oi, {nome}');
  await expectText('Oi, Maria');
  expect(document.querySelector('iframe').contentDocument.body.textContent).toContain(
    'Abrir a minha página',
  );
  await pressInDialog('Salvar');
  await expectText('Textos salvos');
  expect(await stored()).toEqual({ link: expect.objectContaining({ subject: 'Oi, {nome}' }) });

  await press(/^Textos dos e-mails 1 personalizado/);
  // A colleague saves another body meanwhile, which is shown and kept.
  await backend.query(
    `update private.destinations set mail_texts = jsonb_set(mail_texts, '{link,body}', '"Do colega"') where kind = 'mail'`,
  );
  await fill(labelled('Assunto'), 'Outro assunto');
  await pressInDialog('Salvar');
  await expectText('Outra pessoa acabou de mudar este e-mail');
  await pressInDialog('Salvar');
  await expect.poll(stored).toEqual({ link: { subject: 'Outro assunto', body: 'Do colega' } });
  await expect.poll(() => document.querySelector('iframe')).toBeNull();

  await press(/^Textos dos e-mails 1 personalizado/);
  await press('Voltar ao padrão');
  await pressInDialog('Salvar');
  await expect.poll(stored).toEqual({});
});

test("a meeting is e-mailed only as the server holds it, and a refusal shows on the person's page", async ({
  backend,
  network,
}) => {
  const mailbox = await openMailbox(backend);
  await mailbox.setUp(backend.query);
  mailbox.answer('to', [550, '5.1.1 No such user']);
  const work = { meeting: 'scheduled', meetingDate: '2040-03-12', meetingTime: '14:00' };
  await openInbox(backend, [lead({ name: 'Ana Teste', email: 'ana@example.com' }, { work })]);
  await openLead('Ana Teste');
  network.intercept('send_meeting', () => Promise.reject(new TypeError('Failed to fetch')));
  await press('Convite por e-mail');
  await expectText(/Esta ação precisa de internet/);

  network.intercept();
  await backend.query(`update form_submissions set work = work || '{"meetingTime": "16:00"}'`);
  await press('Convite por e-mail');
  await expectText(/A reunião está diferente no servidor/);
  await expectDetail(/16:00/);
  await press('Convite por e-mail');
  await send(backend);
  await expectDetail(/Convite para reunião Falhou.*ana@example.com O endereço foi recusado/);
  await expectText('O e-mail não saiu');
});

test('an invitation to the team is e-mailed, and its link is still there to copy', async ({
  backend,
}) => {
  const mailbox = await openMailbox(backend);
  await mailbox.setUp(backend.query, location.origin);
  await openAdmin(backend, '/admin/team');
  await click('button', /^Convidar/);
  await fill(labelled(/^E-?mail$/, await find('dialog')), 'nova@example.com');
  await pressInDialog('Criar convite');
  await send(backend);
  await expectText('E-mail enviado para nova@example.com.');
  expect(mailbox.to('nova@example.com')[0].text).toContain(
    (await labelled('Link do convite')).value,
  );
});
