import type { Lead } from '../../domain/capture/lead';
import { instantOf } from '../../domain/capture/slots';
import { addDays, dayOf } from '../../domain/formats/time';
import type { Call } from '../../domain/pipeline/activities';
import { LOSS_REASONS } from '../../domain/pipeline/loss-reasons';
import { furthestStage } from '../../domain/pipeline/stage-rules';
import type { Work } from '../../domain/pipeline/work';
import { weekdayOf } from '../../domain/results/periods';
import type { Chance } from './chance';

export const DAY = 86_400_000;

export const OWNERS = ['Ana', 'Beto', 'Caio'].map((name) => `${name} Exemplo`);
const NOTES = [
  'Exemplo: pediu retorno depois das 18h.',
  'Exemplo: quer comparar os modelos Office e Loja com o sócio.',
  'Exemplo: já tem ponto comercial e carteira de clientes.',
];
const REASONS = [
  ...(['funds', 'gaveUp', 'rival'] as const).map((reason) => LOSS_REASONS[reason].pt),
  'Exemplo: vai mudar de cidade',
];
const PLACES = ['https://example.com/sala', 'Escritório de Exemplo'];

/** One thing that the owner did: a call, or a change to the work. */
type Step = { at: number } & (
  | { kind: 'call'; data: Call }
  | { kind: 'stage' | 'meeting' | 'change'; data: Work }
);

export interface ExampleWork {
  work: Lead['work'];
  /** The activities that led to it, oldest first. */
  story: { kind: string; at: string; data: object }[];
}

/** Everything that will happen to someone who came `at` some moment, until they sign or are lost. */
function* wholeStory(at: number, price: number, chance: Chance): Generator<Step> {
  function later(least: number, most: number): number {
    let day = addDays(dayOf(at), least + Math.floor(chance.next() * (most - least + 1)));
    while (weekdayOf(day) > 4) day = addDays(day, 1);
    return (at = instantOf(day, '09:00') + chance.next() * 9 * 3_600_000);
  }
  const call = (outcome: Call['outcome']): Step => ({
    at,
    kind: 'call',
    data: { channel: outcome === 'sent' ? 'whatsapp' : 'phone', outcome },
  });
  const move = (data: Work): Step => ({ at, kind: 'stage', data });
  const lose = (lostReason: string = chance.pick(REASONS)): Step =>
    move({ stage: 'lost', lostReason });

  at += (chance.next() ** 3 * DAY) / 2;
  if (chance.is(0.04)) return yield* [call('wrongNumber'), lose(LOSS_REASONS.wrongNumber.pt)];
  for (let attempt = 1; !chance.is(0.6 / attempt); attempt += 1) {
    yield call(attempt % 2 ? 'noAnswer' : 'sent');
    if (attempt === 4) return yield lose(LOSS_REASONS.silent.pt);
    later(attempt, attempt + 1);
  }
  yield* [call('talked'), move({ stage: 'contacted' })];
  later(1, 6);
  yield call('talked');
  if (chance.is(0.5)) return yield lose();

  const arrangedAt = at;
  const meeting = {
    meetingDate: dayOf(later(2, 6)),
    meetingTime: chance.any(['09:30', '11:00', '14:00', '16:30']),
    meetingPlace: chance.pick(PLACES),
  };
  yield { at: arrangedAt, kind: 'stage', data: { stage: 'meeting' } };
  yield { at: arrangedAt, kind: 'meeting', data: { meeting: 'scheduled', ...meeting } };
  at = instantOf(meeting.meetingDate, meeting.meetingTime) + 3_600_000;
  const came = chance.is(0.85);
  yield { at, kind: 'meeting', data: { meeting: came ? 'attended' : 'noShow', ...meeting } };
  later(1, 5);
  yield call(came ? 'talked' : 'noAnswer');
  if (!came || chance.is(0.4)) return yield lose(came ? undefined : LOSS_REASONS.silent.pt);

  yield move({ stage: 'cof', cofDate: dayOf(at) });
  if (chance.is(0.92)) yield { at, kind: 'change', data: { dealValue: price } };
  later(10, 15);
  yield call('talked');
  yield chance.is(0.6) ? move({ stage: 'contract', contractDate: dayOf(at) }) : lose();
}

/** What a sales team might have recorded by `now` on someone who came `at` some moment, for a model of this `price`. */
export function exampleWork(at: number, now: number, price: number, chance: Chance): ExampleWork {
  if (chance.is(0.015)) return { work: { trashed: true }, story: [] };
  const age = (now - at) / DAY;
  if (age < 0.5 || (age < 2 && chance.is(0.15))) return { work: {}, story: [] };

  const owner = chance.any(OWNERS);
  const steps = [...wholeStory(at, price, chance)];
  // Now and then a seller lets someone slip, so that the results have something stuck to show.
  const slipped = age < 25 && chance.is(0.25);
  // Today's follow-ups are still to be made, so that each queue has some at any hour.
  const until = Math.min(
    age < 1 ? now : instantOf(dayOf(now), '00:00'),
    slipped ? at + 2 * DAY : now,
  );
  const done = steps.filter((step) => step.at <= until);
  const work: Lead['work'] = { owner };
  const story = done.map(({ kind, data, ...step }) => {
    const told = { kind, at: new Date(step.at).toISOString() };
    if (kind === 'call') {
      work.firstContactAt ??= told.at;
      return { ...told, data };
    }
    const lostFrom = furthestStage({ id: '', work, rating: null, suspected_spam: false });
    const fields = data.stage === 'lost' ? { ...data, lostFrom } : data;
    const former = Object.keys(fields).map((field) => [field, work[field] ?? null]);
    Object.assign(work, fields);
    return { ...told, data: { ...fields, former: Object.fromEntries(former) } };
  });

  const next = steps[done.length];
  if (next?.kind === 'call' && done.length > 0 && (!slipped || chance.is(0.6)))
    work.nextAction = dayOf(next.at);
  // The database moves a note that a script writes here to the person's activities.
  work['note:example'] = {
    text: chance.pick(NOTES),
    author: owner,
    at: new Date(done[0]?.at ?? at).toISOString(),
  };
  return { work, story };
}
