// The parts of the mail channel that need no database.
import { expect, onTestFinished, test, vi } from 'vitest';
import { brandOf } from '../../src/domain/mail/brand';
import { greetingName } from '../../src/domain/mail/content';
import { TEMPLATES, unknownBlank } from '../../src/domain/mail/templates';
import { logo } from '../../src/domain/site/content/brand';
import { colors } from '../../src/domain/site/content/styles';
import { contrast } from '../../src/domain/site/theme';
import { printMail } from '../../src/host/backend/sender';
import { sendOverSmtp } from '../../supabase/functions/deliver/mail/smtp';
import { findPlace } from '../../supabase/functions/deliver/post';
import { startMailbox } from '../support/mailbox';

const SITE = 'https://franquia.example';

test('only a short first name is ever taken from what a visitor typed', () => {
  const names = {
    'ana maria': 'Ana',
    'JOÃO DA SILVA': 'João',
    'Dr. José P. Teste Jr.': 'José',
    "Ana-Lúcia D'Ávila": 'Ana-Lúcia',
    'evil.com': '',
    'Compre em evil.com': '',
    'Ligue 0800': '',
    'ganhe dinheiro agora mesmo sem sair de casa': '',
    Ganhedinheiroagoramesmo: '',
    'Ana\u202e': '',
    '': '',
  };
  expect(Object.keys(names).map(greetingName)).toEqual(Object.values(names));
});

test('the defaults use only their own placeholders, and any other is named', () => {
  for (const [name, { subject, body }] of Object.entries(TEMPLATES)) {
    expect(unknownBlank(name, subject + body)).toBeUndefined();
  }
  expect(unknownBlank('confirmation', '{Nome}, aqui é {vendedor}')).toBe('{vendedor}');
});

test("an unchanged site's brand is that of the documents' definitions", () => {
  const defaults = { [logo.key]: logo.defaults, [colors.key]: colors.defaults };
  expect(brandOf({}, SITE)).toEqual(brandOf(defaults, SITE));
  expect(brandOf({}, SITE).mark).toBe(`${SITE}/icons/icon-192.png`);
});

test('a brand shows only pictures that mail can, and a button that can be read', () => {
  const own = { imageUrl: '/marca.svg', onLight: 'https://cdn.example/logo.webp' };
  const documents = { [logo.key]: own, [colors.key]: { primary: '#ffee00' } };
  const brand = brandOf(documents, SITE);
  expect(brand).toMatchObject({ colour: '#ffee00', logo: undefined, mark: undefined });
  expect(contrast(brand.strong, '#fff')).toBeGreaterThanOrEqual(4.5);
  const withIcon = { ...documents, 'settings/icons': { large: '/icone.png' } };
  expect(brandOf(withIcon, SITE).mark).toBe(`${SITE}/icone.png`);
});

test('a printed mail cannot steer the terminal', () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  printMail({ to: 'ana@example.com', subject: 'Oi\u001b[2J', text: 'um\r\u009b\ndois' });
  expect(log.mock.lastCall[0]).toBe(
    '\nE-mail to ana@example.com (printed, not sent): Oi [2J\num  \ndois\n',
  );
});

test('the guard passes a host only if all its addresses are public, and names the one to use', async () => {
  const find = (addresses, allowsLoopback = false) =>
    findPlace('smtp.example.com', { resolve: async () => addresses, allowsLoopback }, 1000);
  expect(await find(['2606:2800::1', '93.184.215.14'])).toEqual({
    address: '93.184.215.14',
    isLoopback: false,
  });
  expect(await find([])).toEqual({ error: 'unknown_host' });
  for (const addresses of [['10.0.0.8'], ['::ffff:192.168.0.1'], ['93.184.215.14', '127.0.0.1']]) {
    expect(await find(addresses, true)).toEqual({ error: 'private_address' });
  }
});

/** Sends to a mailbox on loopback under a name that does not resolve, treating it as a public server unless told. */
async function sendTo(options, { isLoopback = false, ...changes } = {}) {
  // smtp-server warns that its own certificate is no secret.
  const warn = vi.spyOn(console, 'error').mockImplementation(() => {});
  const mailbox = await startMailbox(options);
  warn.mockRestore();
  onTestFinished(mailbox.close);
  const smtp = { ...mailbox.settings(), host: 'smtp.invalid', ...changes };
  const message = { from: 'a@example.com', to: 'b@example.com', text: 'Oi' };
  const { error } = await sendOverSmtp(smtp, { address: '127.0.0.1', isLoopback }, message, 15_000);
  return { error, logins: mailbox.logins };
}

test('it connects to the address that was checked, and gives TLS the name', async () => {
  expect(await sendTo({ secure: true }, { isLoopback: true })).toMatchObject({
    error: undefined,
    logins: [{ secure: true, servername: 'smtp.invalid' }],
  });
});

test.each([
  ['has a certificate that nobody vouches for', { secure: true }],
  ['has one after STARTTLS', { disabledCommands: [] }],
  ['offers no STARTTLS', {}],
  ['does not speak TLS on that port', {}, { tls: true }],
])('the password is not given to a server that %s', async (_fault, options, changes) => {
  expect(await sendTo(options, changes)).toEqual({ error: 'tls', logins: [] });
});
