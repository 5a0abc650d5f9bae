// What a mail says, as plain text in named parts. layout.ts writes those as text and as HTML.
import type { Brand } from './brand.ts';
import { fillBlanks, type MailText, type Template, TEMPLATES, TEST_TEXT } from './templates.ts';

export interface MeetingArgs {
  /** The calendar event's, which stays when the meeting moves. */
  id: string;
  sequence: number;
  starts: string;
  /** Null for a meeting that has a day and no time. */
  ends: string | null;
  place: string;
}

interface Args extends Record<Template | 'test', object> {
  link: { token: string };
  cof: { token: string; version?: string };
  code: { code: string };
  receipt: { token: string; version: string; sha256: string; at: string };
  meeting: MeetingArgs;
  invitation: { token: string; author: string };
}

export type Mail = {
  [Name in keyof Args]: {
    template: Name;
    args: Args[Name];
    /** The person's, as a form gave it. */
    name?: string | null;
    consultant?: string | null;
    /** The token that stops mail to this address. Only a mail to a person has one. */
    unsubscribe?: string | null;
  };
}[keyof Args];

export interface Setting {
  brand: Brand;
  site: string;
  /** Those that an admin has changed. */
  texts: Partial<Record<Template, MailText>> | null;
}

/** What an admin's text cannot change or lose. */
interface Fixed {
  code?: string;
  facts?: { label: string; value: string; url?: string; isMinor?: boolean }[];
  button?: { label: string; url: string; hint?: string };
  note?: string;
  unsubscribeLabel?: string;
}

export interface Content extends Fixed {
  subject: string;
  paragraphs: string[];
  /** The last of three or more paragraphs is taken for the signature, and follows the button. */
  closing?: string;
  unsubscribeUrl?: string;
}

const WORD = /^\p{L}[\p{L}\p{M}]*(?:['’-]\p{L}[\p{L}\p{M}]*)?$/u;
const ABBREVIATION = /^\p{L}{1,3}\.$/u;

/** Anyone can type anything as a name, and have it mailed to a stranger. So only a short word of something name-like is used. */
export function greetingName(name: string | null | undefined): string {
  const words = (name ?? '').trim().split(/\s+/);
  const full = words.filter((word) => !ABBREVIATION.test(word));
  const [first = ''] = full;
  const isName = words.length <= 7 && full.every((word) => WORD.test(word)) && first.length <= 15;
  if (!isName) return '';
  const isOneCase = first === first.toLowerCase() || first === first.toUpperCase();
  return isOneCase ? first.charAt(0).toUpperCase() + first.slice(1).toLowerCase() : first;
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
}

function inSaoPaulo(instant: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(instant).toLocaleString('pt-BR', { ...options, timeZone: 'America/Sao_Paulo' });
}

function whenOf({ starts, ends }: MeetingArgs): string {
  const day = inSaoPaulo(starts, { weekday: 'long', day: 'numeric', month: 'long' });
  return ends ? `${day}, às ${inSaoPaulo(starts, { timeStyle: 'short' })}` : day;
}

function meetingFacts(meeting: MeetingArgs): Fixed['facts'] {
  const when = whenOf(meeting) + (meeting.ends ? ' (horário de Brasília)' : '');
  const place = oneLine(meeting.place);
  const isLink = /^https?:\/\/\S+$/i.test(place);
  const where = isLink
    ? { label: 'Link', value: place, url: place }
    : { label: 'Local', value: place };
  return [{ label: 'Quando', value: when }, ...(place ? [where] : [])];
}

function fixedPart({ template, args }: Mail, site: string): Fixed {
  const page = (label: string, token: string): Fixed => ({
    button: {
      label,
      url: `${site}/candidato#${token}`,
      hint: 'Este link é só seu. Não o encaminhe: quem o tiver vê os seus dados.',
    },
  });
  switch (template) {
    case 'link':
      return page('Abrir a minha página', args.token);
    case 'cof':
      return page('Abrir a COF', args.token);
    case 'code':
      return {
        code: args.code,
        note: 'O código vale por 15 minutos. Não o passe a ninguém, nem à nossa equipe. Se você não o pediu, ignore este e-mail.',
      };
    case 'receipt': {
      const at = inSaoPaulo(args.at, { dateStyle: 'long', timeStyle: 'short' });
      const facts = [
        { label: 'Versão', value: oneLine(args.version) },
        { label: 'Recebida em', value: `${at} (horário de Brasília)` },
        { label: 'Impressão digital do arquivo (SHA-256)', value: args.sha256, isMinor: true },
      ];
      return { facts, ...page('Ver o comprovante', args.token) };
    }
    case 'meeting':
      return { facts: meetingFacts(args), note: 'O convite em anexo põe a reunião na sua agenda.' };
    case 'confirmation':
      return {
        note: 'Este endereço foi informado em um cadastro. Se não foi você, abra o link abaixo e escolha “Não fui eu”.',
        unsubscribeLabel: 'Não fui eu, ou não quero mais contato',
      };
    case 'invitation':
      return {
        button: { label: 'Aceitar o convite', url: `${site}/auth#convite=${args.token}` },
        note: 'O convite vale por sete dias, e só para este endereço.',
      };
    case 'test':
      return { button: { label: 'Conferir o endereço do site', url: site } };
  }
}

/** With no consultant to name, a signature loses its line, and a sentence names the team. */
function withTeam(text: string): string {
  return text
    .replace(/^ *\{vendedor\} *$/gim, '')
    .replace(/(?<=^|[.!?] )\{vendedor\}/gim, 'A nossa equipe')
    .replace(/\{vendedor\}/gi, 'a nossa equipe');
}

export function contentOf(mail: Mail, { brand, site, texts }: Setting): Content {
  const { subject, body } =
    mail.template === 'test' ? TEST_TEXT : (texts?.[mail.template] ?? TEMPLATES[mail.template]);
  const values = new Map([
    ['nome', greetingName(mail.name)],
    ['marca', oneLine(brand.name)],
    ['vendedor', mail.template === 'confirmation' ? '' : oneLine(mail.consultant ?? '')],
    ['quando', mail.template === 'meeting' ? whenOf(mail.args) : ''],
    ['autor', mail.template === 'invitation' ? oneLine(mail.args.author) : ''],
  ]);
  const fill = (text: string): string =>
    fillBlanks(values.get('vendedor') ? text : withTeam(text), values);
  const paragraphs = body
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => fill(paragraph).split('\n').map(oneLine).filter(Boolean))
    .map((lines) => lines.join('\n'));
  const closing = paragraphs.length >= 3 ? paragraphs.pop() : undefined;
  return {
    subject: oneLine(fill(subject)) || oneLine(brand.name),
    paragraphs: paragraphs.filter(Boolean),
    closing,
    ...fixedPart(mail, site),
    unsubscribeUrl: mail.unsubscribe ? `${site}/candidato#sair=${mail.unsubscribe}` : undefined,
  };
}
