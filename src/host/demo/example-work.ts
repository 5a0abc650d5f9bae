import type { Lead } from '../../domain/capture/lead';
import { addDays, dayOf } from '../../domain/formats/time';
import type { Stage, Work } from '../../domain/pipeline/work';
import type { Chance } from './chance';

export const DAY = 86_400_000;

export const OWNERS = ['Ana', 'Beto', 'Caio'].map((name) => `${name} Exemplo`);
const NOTES = [
  'Exemplo: pediu retorno depois das 18h.',
  'Exemplo: quer comparar os modelos Office e Loja com o sócio.',
  'Exemplo: já tem ponto comercial e carteira de clientes.',
];

/** What a sales team might have recorded by `now` on a lead that came `at` some moment, perhaps to book a day. */
export function exampleWork(
  at: number,
  now: number,
  booked: string | undefined,
  chance: Chance,
): Lead['work'] {
  const [came, today] = [dayOf(at), dayOf(now)];
  if (chance.is(0.015)) return { trashed: true };
  const age = (now - at) / DAY;
  if (age < 0.5 || (age < 2 && chance.is(0.15))) return {};

  const stages: Stage[] = ['contacted', 'meeting', 'lost', 'cof'];
  const stage = age > 13 && chance.is(0.08) ? 'contract' : chance.pick(stages.slice(0, age + 2));
  const owner = chance.pick(OWNERS);
  const note = {
    text: chance.pick(NOTES),
    author: owner,
    at: new Date((at + now) / 2).toISOString(),
  };
  const firstContactAt = new Date(at + (chance.next() ** 3 * DAY) / 2).toISOString();
  const work: Work = { stage, owner, firstContactAt };
  if (booked)
    work.booking = booked < today ? chance.pick(['attended', 'noShow'] as const) : 'confirmed';
  if (stage === 'cof' || stage === 'contract') work.cofDate = addDays(came, 1);
  if (stage === 'contract') work.contractDate = addDays(came, 12);
  else if (stage === 'lost')
    Object.assign(work, { lostReason: 'Sem capital no momento', lostFrom: 'contacted' });
  else work.nextAction = addDays(today, Math.floor(chance.next() * 20 - 0.5));
  // The database moves a note that a script writes here to the person's activities.
  return { ...work, 'note:example': note };
}
