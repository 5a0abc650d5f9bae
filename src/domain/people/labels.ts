import { CUSTOM_FIELD, customAnswers } from '../capture/custom-answers';
import type { Json, JsonObject } from '../formats/json';
import { formatDateTime, formatDay, isDay } from '../formats/time';
import type { Language } from '../language';
import { CALL_PREFIX, CONTACT_PREFIX, isCall, isNote, NOTE_PREFIX } from '../pipeline/work';
import { textOf } from './summary';

type Labels = Map<string, [pt: string, en: string]>;

/** A map, because a stored name such as `constructor` must find nothing. */
function labels(pairs: Record<string, [pt: string, en: string]>): Labels {
  return new Map(Object.entries(pairs));
}

function find(among: Labels | undefined, key: string, language: Language): string | undefined {
  return among?.get(key)?.[language === 'pt' ? 0 : 1];
}

/** In the order that they are shown. */
const FIELDS = labels({
  name: ['Nome', 'Name'],
  email: ['E-mail', 'E-mail'],
  phone: ['Telefone', 'Phone'],
  city: ['Cidade', 'City'],
  state: ['Estado', 'State'],
  occupation: ['Profissão', 'Occupation'],
  investmentAmount: ['Investimento', 'Investment'],
  investment: ['Faixa de investimento', 'Investment range'],
  investmentTime: ['Prazo para investir', 'Investment timeframe'],
  paymentMethod: ['Forma de pagamento', 'Payment method'],
  interestType: ['Interesse', 'Interest'],
  preferred_day: ['Dia preferido', 'Preferred day'],
  preferred_time: ['Horário preferido', 'Preferred time'],
  message: ['Mensagem', 'Message'],
});

export const FIELD_NAMES = [...FIELDS.keys()];

const WORK_FIELDS = labels({
  stage: ['Etapa', 'Stage'],
  lostReason: ['Motivo da perda', 'Reason lost'],
  owner: ['Responsável', 'Owner'],
  consultant: ['Consultor de plantão', 'Consultant on duty'],
  nextAction: ['Próxima ação', 'Next action'],
  nextActionTime: ['Horário', 'Time'],
  firstContactAt: ['Primeiro contato', 'First contact'],
  cofDate: ['Entrega da COF', 'COF delivered on'],
  contractDate: ['Assinatura do contrato', 'Contract signed on'],
  booking: ['Agendamento', 'Booking'],
  temperature: ['Temperatura', 'Temperature'],
  spam: ['Spam', 'Spam'],
  trashed: ['Na lixeira', 'In the trash'],
  [NOTE_PREFIX]: ['Nota', 'Note'],
  [CALL_PREFIX]: ['Contato registrado', 'Logged call'],
});

/** Each of these changes with another field, which says the same in words. */
export function isShownField(field: string): boolean {
  return !['owner_id', 'lostFrom', 'bookingDate'].includes(field);
}

const YES_NO = labels({ true: ['Sim', 'Yes'], false: ['Não', 'No'] });

const VALUES = new Map(
  Object.entries({
    investment: labels({
      'ate-25k': ['Até R$ 25 mil', 'Up to R$ 25k'],
      '25k-50k': ['R$ 25 mil a R$ 50 mil', 'R$ 25k to R$ 50k'],
      '50k-100k': ['R$ 50 mil a R$ 100 mil', 'R$ 50k to R$ 100k'],
      'acima-100k': ['Acima de R$ 100 mil', 'Over R$ 100k'],
    }),
    investmentTime: labels({
      Imediato: ['Imediato', 'Immediately'],
      'Ainda essa semana': ['Ainda essa semana', 'This week'],
      'Em até 2 semanas': ['Em até 2 semanas', 'Within 2 weeks'],
      'Em até 30 dias': ['Em até 30 dias', 'Within 30 days'],
      'Acima de 30 dias': ['Acima de 30 dias', 'In over 30 days'],
    }),
    paymentMethod: labels({
      'A vista': ['À vista', 'In full'],
      'Entrada + Parcelamento Cartão': [
        'Entrada + parcelas no cartão',
        'Deposit + card instalments',
      ],
      'Parcelamento Cartão': ['Parcelas no cartão', 'Card instalments'],
    }),
    interestType: labels({
      Franquia: ['Franquia', 'Franchise'],
      Empréstimo: ['Empréstimo', 'Loan'],
    }),
    form_id: labels({ contact: ['Contato', 'Lead'], scheduling: ['Agendamento', 'Booking'] }),
    stage: labels({
      new: ['Novo', 'New'],
      contacted: ['Contatado', 'Contacted'],
      meeting: ['Reunião', 'Meeting'],
      cof: ['COF entregue', 'COF delivered'],
      contract: ['Contrato', 'Contract'],
      lost: ['Perdido', 'Lost'],
    }),
    booking: labels({
      requested: ['Solicitado', 'Requested'],
      waitlisted: ['Lista de espera', 'Waitlisted'],
      confirmed: ['Confirmado', 'Confirmed'],
      attended: ['Compareceu', 'Attended'],
      noShow: ['Não compareceu', 'No-show'],
    }),
    source: labels({
      '(stand)': ['Estande', 'Stand'],
      '(gclid)': ['Google Ads', 'Google Ads'],
      '(fbclid)': ['Facebook ou Instagram', 'Facebook or Instagram'],
      '(referral)': ['Indicação', 'Referral'],
      '(phone)': ['Telefone', 'Phone'],
      '(whatsapp)': ['WhatsApp', 'WhatsApp'],
      '(social)': ['Redes sociais', 'Social media'],
      '(event)': ['Evento', 'Event'],
      '(import)': ['Lista importada', 'Imported list'],
      '(other)': ['Outra origem', 'Another source'],
    }),
    campaign: labels({ '(gclid)': ['Google Ads, sem nome', 'Google Ads, unnamed'] }),
    call: labels({
      talked: ['Falei', 'We talked'],
      noAnswer: ['Não atendeu', 'No answer'],
      wrongNumber: ['Número errado', 'Wrong number'],
    }),
    temperature: labels({
      hot: ['Quente', 'Hot'],
      warm: ['Morno', 'Warm'],
      cold: ['Frio', 'Cold'],
    }),
  }),
);

const WEEKDAYS = labels({
  domingo: ['Domingo', 'Sunday'],
  segunda: ['Segunda', 'Monday'],
  terca: ['Terça', 'Tuesday'],
  quarta: ['Quarta', 'Wednesday'],
  quinta: ['Quinta', 'Thursday'],
  sexta: ['Sexta', 'Friday'],
  sabado: ['Sábado', 'Saturday'],
});

const DAY_FIELDS = new Set(['nextAction', 'cofDate', 'contractDate']);

/** The label of a form's field. One that a script made up keeps its name. */
export function fieldLabel(name: string, language: Language): string {
  return find(FIELDS, name, language) ?? name;
}

/** The label of a field of `Lead.work`. */
export function workLabel(field: string, language: Language): string {
  if (field.startsWith(CONTACT_PREFIX))
    return fieldLabel(field.slice(CONTACT_PREFIX.length), language);
  return find(WORK_FIELDS, field.replace(/:.*/, ':'), language) ?? field;
}

/** A value of a form's field, of `form_id` or of `Lead.work`, as people read it. */
export function valueLabel(field: string, value: Json | undefined, language: Language): string {
  if (isNote(value)) return value.text;
  if (isCall(value)) return valueLabel('call', value.outcome, language);
  if (field.startsWith(CONTACT_PREFIX))
    return valueLabel(field.slice(CONTACT_PREFIX.length), value, language);
  const text = textOf(value);
  if (field === 'firstContactAt' && Date.parse(text)) return formatDateTime(text, language);
  if (DAY_FIELDS.has(field) && isDay(text)) return formatDay(text, language);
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
