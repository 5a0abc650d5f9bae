import type { Lead } from '../capture/lead';
import { brazilianPhone, phoneDigits } from '../formats/phone-digits';
import { formatDateTime, minuteOf } from '../formats/time';
import { inLanguage, type Messages } from '../language';
import { describeData, FIELD_NAMES, fieldLabel, type Labels } from '../people/labels';
import { CLICK, CONSENT, describeContext, FIRST_TOUCH, ORIGIN } from '../people/provenance';
import { filledInAt, sourceOf, textOf } from '../people/summary';
import { notesOf } from '../pipeline/notes';
import {
  bookingStateOf,
  isSpam,
  stageOf,
  temperatureOf,
  type WorkText,
  workText,
} from '../pipeline/work';

export interface Column {
  label: string;
  /** A `day` is `YYYY-MM-DD` and a `minute` is `YYYY-MM-DD HH:MM`, in São Paulo. */
  kind?: 'day' | 'minute';
  value: (lead: Lead) => string;
}

const messages = {
  date: { pt: 'Data', en: 'Date' },
  type: { pt: 'Tipo', en: 'Type' },
  others: { pt: 'Outros campos', en: 'Other fields' },
  notes: { pt: 'Notas', en: 'Notes' },
  stand: { pt: 'Estande', en: 'Stand' },
  source: { pt: 'Origem', en: 'Source' },
  model: { pt: 'Modelo', en: 'Model' },
} satisfies Messages;

/** Excel reads bare digits as a number and a leading + as a formula, but leaves this form alone. */
function spelledPhone(typed: string): string {
  return (!/\p{L}/u.test(typed) && brazilianPhone(phoneDigits(typed))) || typed;
}

/** The same columns whatever the leads hold, so that a sheet built on one export fits the next. New ones go last. */
export function exportColumns(labels: Labels): Column[] {
  const { language } = labels;
  const t = inLanguage(messages, language);
  const coded = (field: string, value: (lead: Lead) => string | boolean | undefined): Column => ({
    label: labels.work(field),
    value: (lead) => labels.value(field, value(lead)),
  });
  const written = (field: WorkText, kind?: 'day'): Column => ({
    label: labels.work(field),
    kind,
    value: (lead) => workText(lead, field),
  });
  return [
    { label: t.date, kind: 'minute', value: (lead) => minuteOf(filledInAt(lead)) },
    { label: t.type, value: (lead) => labels.value('form_id', lead.form_id) },
    ...FIELD_NAMES.map((name): Column => ({
      label: fieldLabel(name, language),
      value: ({ data }) =>
        name === 'phone' ? spelledPhone(textOf(data.phone)) : labels.value(name, data[name]),
    })),
    {
      label: t.others,
      value: ({ data }) =>
        describeData(data, language)
          .filter(({ name }) => !FIELD_NAMES.includes(name))
          .map(({ label, value }) => `${label}: ${value}`)
          .join('\n'),
    },
    coded('stage', stageOf),
    written('lostReason'),
    written('owner'),
    written('nextAction', 'day'),
    coded('temperature', temperatureOf),
    written('cofDate', 'day'),
    written('contractDate', 'day'),
    coded('booking', (lead) => (lead.form_id === 'scheduling' ? bookingStateOf(lead) : undefined)),
    {
      label: t.notes,
      value: (lead) =>
        [
          ...(lead.rating?.note ? [`${t.stand}: ${lead.rating.note}`] : []),
          ...notesOf(lead).map(
            ({ author, at, text }) => `${author} (${formatDateTime(at, language)}): ${text}`,
          ),
        ].join('\n'),
    },
    ...describeContext([...ORIGIN, ...CONSENT], labels),
    coded('spam', isSpam),
    { label: 'ID', value: ({ id }) => id },
    written('nextActionTime'),
    {
      label: labels.work('firstContactAt'),
      kind: 'minute',
      value(lead) {
        const at = Date.parse(workText(lead, 'firstContactAt'));
        return at ? minuteOf(at) : '';
      },
    },
    { label: t.source, value: (lead) => labels.value('source', sourceOf(lead)) },
    { label: t.model, value: ({ model_id }) => labels.value('model', model_id) },
    ...describeContext([...CLICK, ...FIRST_TOUCH], labels),
  ];
}
