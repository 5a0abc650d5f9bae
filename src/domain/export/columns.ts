import type { Lead } from '../capture/lead';
import { holdsPlace } from '../capture/places';
import { brazilianPhone, phoneDigits } from '../formats/phone-digits';
import { dayOf, formatDateTime, minuteOf } from '../formats/time';
import { inLanguage, type Message, type Messages } from '../language';
import { historyOf } from '../people/history';
import { describeData, FIELD_NAMES, fieldLabel, type Labels } from '../people/labels';
import { offersTo } from '../people/offers';
import { sourceOf } from '../people/origin-rows';
import { answersOf, bookingLeadsOf, leadsOf, type Person } from '../people/person';
import {
  CLICK,
  CONSENT,
  describeContext,
  FIRST_TOUCH,
  ORIGIN,
  OTHER_IDS,
} from '../people/provenance';
import { filledInAt, textOf } from '../people/summary';
import { notesOf } from '../pipeline/activities';
import { isOptedOut } from '../pipeline/opt-out';
import {
  correctedData,
  isSpam,
  leadWork,
  stageOf,
  temperatureOf,
  workValue,
} from '../pipeline/work';
import { DECLARED } from '../pipeline/work-fields';
import { names } from '../results/names';

export interface Column {
  label: string;
  /** A `day` is `YYYY-MM-DD` and a `minute` is `YYYY-MM-DD HH:MM`, in São Paulo. An `amount` is digits, with a comma before any cents. */
  kind?: 'day' | 'minute' | 'amount';
  /** It takes a person as `asRow` gives them. */
  value: (person: Person) => string;
}

const messages = {
  date: { pt: 'Data', en: 'Date' },
  type: { pt: 'Tipo', en: 'Type' },
  others: { pt: 'Outros campos', en: 'Other fields' },
  notes: { pt: 'Notas', en: 'Notes' },
  stand: { pt: 'Estande', en: 'Stand' },
  source: { pt: 'Origem', en: 'Source' },
  model: { pt: 'Modelo', en: 'Model' },
  leads: { pt: 'Envios', en: 'Submissions' },
  lostFrom: { pt: 'Etapa da perda', en: 'Stage when lost' },
  lostOn: { pt: 'Data da perda', en: 'Date lost' },
  offers: { pt: 'Outros dados informados', en: 'Other details given' },
} satisfies Messages;

/** Excel reads bare digits as a number and a leading + as a formula, but leaves this form alone. */
function spelledPhone(typed: string): string {
  return (!/\p{L}/u.test(typed) && brazilianPhone(phoneDigits(typed))) || typed;
}

/** A person as one row: their record, the answers of all their leads, the booking that counts, and its fair or their first. */
export function asRow(person: Person): Person {
  const bookings = bookingLeadsOf(person);
  const booking = bookings.findLast(holdsPlace) ?? bookings.at(-1);
  const { preferred_day, preferred_time } = correctedData(booking ?? person);
  const work = {
    ...person.work,
    ...leadWork(booking?.work ?? {}),
    temperature: temperatureOf(person),
    spam: isSpam(person),
    booking: booking ? workValue(booking, 'booking') : '',
  };
  const { event_id, context } =
    [booking, ...leadsOf<Lead>(person)].find((lead) => lead?.event_id) ?? person;
  return {
    ...person,
    work,
    event_id,
    context: {
      ...person.context,
      event: context.event,
      // An opt-out withdraws the consent that the form recorded.
      ...(isOptedOut(person) && { marketing_opt_in: false }),
    },
    data: { ...answersOf(person), preferred_day, preferred_time },
  };
}

function lostOn(person: Person): string {
  const [at, , undated] =
    historyOf(person.activities).stages?.findLast(([, stage]) => stage === 'lost') ?? [];
  return at && !undated && stageOf(person) === 'lost' ? dayOf(at) : '';
}

/** A sheet may find a column by its title, so these differ from the words on screen. */
const TITLES: Record<string, Message> = {
  nextAction: { pt: 'Próxima ação', en: 'Next action' },
  firstContactAt: { pt: 'Primeiro contato', en: 'First contact' },
};

/** The fields whose columns come after all the others. */
const LATEST = ['preContractDate', 'optedOutAt'];

function workColumn(field: string, labels: Labels): Column {
  const label = TITLES[field]?.[labels.language] ?? labels.work(field);
  const kind = DECLARED.get(field)?.kind;
  if (kind === 'day') return { label, kind, value: ({ work }) => textOf(work[field]) };
  if (kind === 'amount') {
    const digits = (amount: unknown): string =>
      typeof amount === 'number' ? String(amount).replace('.', ',') : '';
    return { label, kind, value: ({ work }) => digits(work[field]) };
  }
  if (kind === 'instant') {
    const minute = (at: number): string => (at ? minuteOf(at) : '');
    return { label, kind: 'minute', value: ({ work }) => minute(Date.parse(textOf(work[field]))) };
  }
  return {
    label,
    value: (person) => labels.value(field, person.work[field] ?? workValue(person, field)),
  };
}

/** The same columns whatever the people hold, so that a sheet built on one export fits the next. New ones go last. */
export function exportColumns(labels: Labels): Column[] {
  const { language } = labels;
  const t = inLanguage(messages, language);
  const unplaced = new Set(
    [...DECLARED].flatMap(([field, { exported }]) => (exported ? field : [])),
  );
  const work = (...fields: string[]): Column[] =>
    fields.filter((field) => unplaced.delete(field)).map((field) => workColumn(field, labels));
  const lines = (facts: { label: string; value: string }[]): string =>
    facts.map(({ label, value }) => `${label}: ${value}`).join('\n');
  return [
    { label: t.date, kind: 'minute', value: (person) => minuteOf(filledInAt(person)) },
    { label: t.type, value: ({ form_id }) => labels.value('form_id', form_id) },
    ...FIELD_NAMES.map((name): Column => ({
      label: fieldLabel(name, language),
      value: ({ data }) =>
        name === 'phone' ? spelledPhone(textOf(data.phone)) : labels.value(name, data[name]),
    })),
    {
      label: t.others,
      value: ({ data }) =>
        lines(describeData(data, language).filter(({ name }) => !FIELD_NAMES.includes(name))),
    },
    ...work('stage', 'lostReason', 'owner', 'nextAction', 'temperature', 'cofDate'),
    ...work('contractDate', 'booking'),
    {
      label: t.notes,
      value: ({ activities }) =>
        notesOf(activities)
          .map(({ kind, author, at, text }) =>
            kind === 'rating'
              ? `${t.stand}: ${text}`
              : `${author ?? ''} (${formatDateTime(at, language)}): ${text}`.trim(),
          )
          .join('\n'),
    },
    ...describeContext([...ORIGIN, ...CONSENT], labels),
    ...work('spam'),
    { label: 'ID', value: ({ id }) => id },
    ...work('nextActionTime', 'firstContactAt'),
    {
      label: t.source,
      value: (person) => labels.value('source', sourceOf(person)) || names.none.source[language],
    },
    {
      label: t.model,
      value: ({ work, model_id }) => labels.value('model', work.model ?? model_id),
    },
    ...describeContext([...CLICK, ...FIRST_TOUCH], labels),
    { label: t.leads, value: ({ later }) => String(later.length + 1) },
    {
      label: t.offers,
      value: (person) =>
        lines(
          offersTo(person).map(({ field, value }) => ({
            label: fieldLabel(field, language),
            value,
          })),
        ),
    },
    ...work(...[...unplaced].filter((field) => !LATEST.includes(field))),
    {
      label: t.lostFrom,
      value: (person) =>
        stageOf(person) === 'lost' ? labels.value('stage', person.work.lostFrom) : '',
    },
    { label: t.lostOn, kind: 'day', value: lostOn },
    ...describeContext(OTHER_IDS, labels).map(({ label, value }, at): Column => ({
      label,
      // As Meta writes it. A spreadsheet would round the bare digits.
      value: (person) =>
        OTHER_IDS[at] === 'meta_lead_id' ? value(person).replace(/^\d/, 'l:$&') : value(person),
    })),
    ...work(...LATEST),
  ];
}
