import { CUSTOM_FIELD, customAnswers } from '../capture/custom-answers';
import type { Json, JsonObject } from '../formats/json';
import { formatMoney } from '../formats/money';
import { formatDateTime, formatDay, isDay } from '../formats/time';
import type { Language, Message } from '../language';
import { CONTACT_PREFIX, DECLARED } from '../pipeline/work-fields';
import { SOURCES } from './source-names';
import { textOf } from './summary';

type LabelTable = Map<string, Message>;

/** A map, because a stored name such as `constructor` must find nothing. */
function labels(messages: Record<string, Message>): LabelTable {
  return new Map(Object.entries(messages));
}

function find(among: LabelTable | undefined, key: string, language: Language): string | undefined {
  return among?.get(key)?.[language];
}

/** In the order that they are shown. */
const FIELDS = labels({
  name: { pt: 'Nome', en: 'Name' },
  email: { pt: 'E-mail', en: 'E-mail' },
  phone: { pt: 'Telefone', en: 'Phone' },
  city: { pt: 'Cidade', en: 'City' },
  state: { pt: 'Estado', en: 'State' },
  occupation: { pt: 'Profissão', en: 'Occupation' },
  investmentAmount: { pt: 'Investimento', en: 'Investment' },
  investment: { pt: 'Faixa de investimento', en: 'Investment range' },
  investmentTime: { pt: 'Prazo para investir', en: 'Investment timeframe' },
  paymentMethod: { pt: 'Forma de pagamento', en: 'Payment method' },
  interestType: { pt: 'Interesse', en: 'Interest' },
  preferred_day: { pt: 'Dia preferido', en: 'Preferred day' },
  preferred_time: { pt: 'Horário preferido', en: 'Preferred time' },
  message: { pt: 'Mensagem', en: 'Message' },
});

export const FIELD_NAMES = [...FIELDS.keys()];

const CUSTOM_ANSWER: Message = { pt: 'Resposta', en: 'Answer' };

const ENTRIES = labels({
  note: { pt: 'Nota', en: 'Note' },
  call: { pt: 'Tentativa', en: 'Attempt' },
});

/** A field with no label changes with another, which says the same in words. */
export function isShownField(field: string): boolean {
  return DECLARED.get(field)?.label !== null && !/^contact:custom_.*_label$/.test(field);
}

const YES_NO = labels({ true: { pt: 'Sim', en: 'Yes' }, false: { pt: 'Não', en: 'No' } });

const VALUES = new Map(
  Object.entries({
    investment: labels({
      'ate-25k': { pt: 'Até R$ 25 mil', en: 'Up to R$ 25k' },
      '25k-50k': { pt: 'R$ 25 mil a R$ 50 mil', en: 'R$ 25k to R$ 50k' },
      '50k-100k': { pt: 'R$ 50 mil a R$ 100 mil', en: 'R$ 50k to R$ 100k' },
      'acima-100k': { pt: 'Acima de R$ 100 mil', en: 'Over R$ 100k' },
    }),
    investmentTime: labels({
      Imediato: { pt: 'Imediato', en: 'Immediately' },
      'Ainda essa semana': { pt: 'Ainda essa semana', en: 'This week' },
      'Em até 2 semanas': { pt: 'Em até 2 semanas', en: 'Within 2 weeks' },
      'Em até 30 dias': { pt: 'Em até 30 dias', en: 'Within 30 days' },
      'Acima de 30 dias': { pt: 'Acima de 30 dias', en: 'In over 30 days' },
    }),
    paymentMethod: labels({
      'A vista': { pt: 'À vista', en: 'In full' },
      'Entrada + Parcelamento Cartão': {
        pt: 'Entrada + parcelas no cartão',
        en: 'Deposit + card instalments',
      },
      'Parcelamento Cartão': { pt: 'Parcelas no cartão', en: 'Card instalments' },
    }),
    interestType: labels({
      Franquia: { pt: 'Franquia', en: 'Franchise' },
      Empréstimo: { pt: 'Empréstimo', en: 'Loan' },
    }),
    form_id: labels({
      contact: { pt: 'Contato', en: 'Lead' },
      scheduling: { pt: 'Agendamento', en: 'Booking' },
    }),
    source: new Map(SOURCES.flatMap(({ key, label }) => (label ? [[key, label] as const] : []))),
    campaign: labels({ '(gclid)': { pt: 'Google Ads, sem nome', en: 'Google Ads, unnamed' } }),
    call: labels({
      talked: { pt: 'Falei', en: 'We talked' },
      noAnswer: { pt: 'Não atendeu', en: 'No answer' },
      sent: { pt: 'Enviei, aguardando', en: 'Sent, waiting' },
      wrongNumber: { pt: 'Número errado', en: 'Wrong number' },
    }),
    ...Object.fromEntries(
      [...DECLARED].flatMap(([field, { options }]) => (options ? [[field, labels(options)]] : [])),
    ),
  }),
);

const WEEKDAYS = labels({
  domingo: { pt: 'Domingo', en: 'Sunday' },
  segunda: { pt: 'Segunda', en: 'Monday' },
  terca: { pt: 'Terça', en: 'Tuesday' },
  quarta: { pt: 'Quarta', en: 'Wednesday' },
  quinta: { pt: 'Quinta', en: 'Thursday' },
  sexta: { pt: 'Sexta', en: 'Friday' },
  sabado: { pt: 'Sábado', en: 'Saturday' },
});

/** The values of a field that have labels of their own. */
export function knownValues(field: string): string[] {
  return [...(VALUES.get(field)?.keys() ?? [])];
}

/** The label of a form's field. One that a script made up keeps its name. */
export function fieldLabel(name: string, language: Language): string {
  return CUSTOM_FIELD.test(name) ? CUSTOM_ANSWER[language] : (find(FIELDS, name, language) ?? name);
}

/** The label of a field of `Lead.work`, or of a `note` or a `call`. */
export function workLabel(field: string, language: Language): string {
  if (field.startsWith(CONTACT_PREFIX))
    return fieldLabel(field.slice(CONTACT_PREFIX.length), language);
  return DECLARED.get(field)?.label?.[language] ?? find(ENTRIES, field, language) ?? field;
}

/** A value of a form's field, of `form_id` or of `Lead.work`, as people read it. */
export function valueLabel(field: string, value: Json | undefined, language: Language): string {
  if (field.startsWith(CONTACT_PREFIX))
    return valueLabel(field.slice(CONTACT_PREFIX.length), value, language);
  const text = textOf(value);
  const kind = DECLARED.get(field)?.kind;
  if (kind === 'instant' && Date.parse(text)) return formatDateTime(text, language);
  if (kind === 'day' && isDay(text)) return formatDay(text, language);
  if (kind === 'amount' && typeof value === 'number') return formatMoney(value);
  if (field === 'preferred_day') {
    const [, weekday = '', day, month] =
      /^([a-z]+)-(\d+)(?:-([a-z]{3})[a-z]*-\d+)?$/.exec(text) ?? [];
    const name = find(WEEKDAYS, weekday, language);
    if (name) return `${name}, ${day}${month ? `/${month}` : ''}`;
  }
  return find(typeof value === 'boolean' ? YES_NO : VALUES.get(field), text, language) ?? text;
}

/** Field names in reading order: the forms' own, then the rest. `phone_e164` repeats `phone`. */
function inReadingOrder(names: Iterable<string>): string[] {
  const rest = new Set(names);
  if (rest.has('phone')) rest.delete('phone_e164');
  return [...FIELD_NAMES.filter((name) => rest.delete(name)), ...rest];
}

/** What was sent, ready to show. Empty answers are left out. */
export function describeData(
  data: JsonObject,
  language: Language,
): { name: string; label: string; value: string }[] {
  const standard = inReadingOrder(Object.keys(data).filter((name) => !CUSTOM_FIELD.test(name))).map(
    (name) => ({
      name,
      label: fieldLabel(name, language),
      value: valueLabel(name, data[name], language),
    }),
  );
  return [...standard, ...customAnswers(data)].filter(({ value }) => value !== '');
}

/** The names of fields and values, in one language and for this site. */
export interface Labels {
  language: Language;
  work: (field: string) => string;
  /** As `valueLabel`, and a fair's or a model's id, or a campaign page's tag, as its name. */
  value: (field: string, value: Json | undefined) => string;
  count: (count: number) => string;
}

/** The same labels, but a corrected answer to a custom question is named by its wording among `answers`. */
export function withWordings(names: Labels, answers: JsonObject): Labels {
  const wordingOf = (field: string): string =>
    field.startsWith(CONTACT_PREFIX)
      ? textOf(answers[`${field.slice(CONTACT_PREFIX.length)}_label`])
      : '';
  return { ...names, work: (field) => wordingOf(field) || names.work(field) };
}
