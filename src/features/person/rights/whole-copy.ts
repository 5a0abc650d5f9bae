import type { Activity, Lead } from '@/domain/capture/lead';
import type { Receipt } from '@/domain/cof/cof';
import type { Sheet } from '@/domain/formats/sheet';
import { formatDateTime } from '@/domain/formats/time';
import { dataSheet } from '@/domain/people/data-sheet';
import { type Labels, withWordings } from '@/domain/people/labels';
import { sourceOf } from '@/domain/people/origin-rows';
import { answersOf, leadsOf, type Person } from '@/domain/people/person';
import { filledInAt, summarize, textOf } from '@/domain/people/summary';
import { objectIn, takenBack } from '@/domain/pipeline/activities';
import { meetingsOf } from '@/domain/pipeline/meetings';
import { fieldsWhere, workValue } from '@/domain/pipeline/work';
import { DECLARED } from '@/domain/pipeline/work-fields';
import { describe } from '../timeline/describe';

/** These tell of the team's own arrangements, or of other people. */
const LEFT_OUT = {
  kinds: ['owner', 'join', 'split', 'unsent', 'take_back'],
  fields: ['owner', 'consultant', 'news', 'spam', 'booking', 'trashed', 'optedOutAt'],
};

/** A member with no name goes by their address, so the timeline has some that the team no longer lists. */
function addressesIn(activities: readonly Activity[]): string[] {
  return activities
    .flatMap((activity) => [
      activity.author,
      activity.data.owner,
      objectIn(activity, 'former').owner,
    ])
    .map((name) => textOf(name))
    .filter((name) => /^\S+@\S+$/.test(name));
}

function teamSections(person: Person, labels: Labels, team: readonly string[]): Sheet['sections'] {
  const addresses = new Set(
    [...team, ...addressesIn(person.activities)].map((one) => one.toLowerCase()),
  );
  const withoutTeam = (text: string): string =>
    text.replace(/[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g, (found) =>
      addresses.has(found.toLowerCase()) ? '[equipe]' : found,
    );
  const gone = takenBack(person.activities);
  const standing = [...DECLARED]
    .filter(([field, { label }]) => label && !LEFT_OUT.fields.includes(field))
    .map(([field]) => ({
      label: labels.work(field),
      value: withoutTeam(labels.value(field, workValue(person, field))),
    }));
  const history = person.activities
    .filter(({ kind }) => !LEFT_OUT.kinds.includes(kind))
    .map((activity) => ({
      label: formatDateTime(activity.at, 'pt') + (gone.has(activity.id) ? ' (desfeito)' : ''),
      value: withoutTeam(describe(activity, undefined, labels)[1]),
    }));
  return [
    { title: 'Situação do atendimento', facts: standing.filter(({ value }) => value) },
    { title: 'Histórico do atendimento', facts: history },
  ];
}

interface Sources {
  receipts: Receipt[];
  /** In Portuguese. */
  labels: Labels;
  /** The members' e-mail addresses. */
  team: readonly string[];
  now: number;
}

/** All that is kept about a person, fit to be handed to them. */
export function wholeCopy(person: Person, { receipts, labels, team, now }: Sources): Sheet {
  const answers = answersOf(person);
  const leads = leadsOf<Lead>(person).map((lead) => {
    const fair = labels.value('event', lead.event_id);
    return {
      form_id: lead.form_id,
      at: new Date(filledInAt(lead)).toISOString(),
      data: lead.data,
      context: {
        ...lead.context,
        source_name: labels.value('source', sourceOf(lead)),
        // A fair that is no longer on the site has only its id, or the address that the lead gave.
        event: fair && fair !== lead.event_id ? fair : lead.context.event,
      },
    };
  });
  const own = {
    at: new Date(now).toISOString(),
    details: fieldsWhere(answers, (name) => !name.startsWith('preferred_')),
    opted_out_at: textOf(person.work.optedOutAt) || null,
    leads,
    receipts,
  };
  return dataSheet(own, {
    meetings: meetingsOf(summarize(person)).filter(({ state }) => state !== 'cancelled'),
    ofTeam: teamSections(person, withWordings(labels, answers), team),
  });
}
