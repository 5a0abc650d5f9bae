import type { LeadContext } from '../capture/lead';
import type { JsonObject } from '../formats/json';
import { mergedWork } from '../people/regrouping';
import { differing, fieldsWhere, ownerOf } from '../pipeline/work';
import type { FairEvent } from '../site/content/events';
import type { Matches } from './matches';

/** What a row's texts are looked up in. */
export interface DealRules extends Matches {
  models: readonly { id: string; name: string }[];
  fairs: readonly FairEvent[];
}

/** One of a row's cells about the deal, as a line for a note. */
export interface Fact {
  line: string;
  /** The fields that hold it, or `lead` if the lead itself does. With neither, only a note can keep it. */
  keptIn?: JsonObject | 'lead';
  /** It has a field, and could not be put there. */
  isUnread?: boolean;
}

/** What a row says of the sale, in this product's own terms. */
export interface Deal {
  work: JsonObject;
  /** The form's answers, and the model and the fair, for the row's lead. */
  answers: Record<string, string>;
  context: Pick<LeadContext, 'model' | 'event' | 'event_id'>;
  lostAt?: number;
  /** The earliest day that it tells of. Someone with no date of arrival had come by then. */
  since?: number;
  /** The day that the row gives for itself. Of several rows, the latest that agrees with `work` on being lost. */
  at?: number;
  /** Whether it gives a stage, since `work` is the same for "new" as for none. */
  hasStage: boolean;
  /** The lines of its stage and its date, which tell it from another deal of the same person. */
  heading: string[];
  facts: Fact[];
  /** It names a stage or an owner that has yet to be matched. */
  isUnmatched: boolean;
}

const isLost = ({ work }: Pick<Deal, 'work'>): boolean => work.stage === 'lost';

/** The one part of a row's work that also reaches someone who is here already. */
export function optOutIn({ work }: Pick<Deal, 'work'>): JsonObject {
  return fieldsWhere(work, (field) => field === 'optedOutAt');
}

/** Between an open deal and a lost one, the later is how things stand. It takes only an owner from the other. */
function latestWork(first: Deal, second: Deal): JsonObject | undefined {
  const canDecide = ({ hasStage, work }: Deal): boolean => hasStage && work.stage !== 'contract';
  if (![first, second].every(canDecide) || isLost(first) === isLost(second)) return undefined;
  if (!first.at || !second.at || first.at === second.at) return undefined;
  const [earlier, later] = first.at < second.at ? [first, second] : [second, first];
  const owner = fieldsWhere(earlier.work, (field) => field === 'owner' || field === 'owner_id');
  return { ...(!ownerOf(later) && owner), ...later.work };
}

/** Two rows of one person. Unless their dates decide, they merge as two records do: the furthest stage wins. */
export function mergedDeal(first: Deal, second: Deal): Deal {
  const work = {
    ...optOutIn(second),
    ...optOutIn(first),
    ...(latestWork(first, second) ?? mergedWork(first.work, second.work)),
  };
  const agreeing = [first, second].filter((deal) => isLost(deal) === isLost({ work }));
  const areTwo = first.hasStage && second.hasStage && first.work.stage !== second.work.stage;
  const factsOf = ({ heading, facts }: Deal): Fact[] =>
    areTwo ? [...heading.map((line) => ({ line })), ...facts] : facts;
  const facts = [
    ...factsOf(first),
    // What the second row's lead would have held has no other place, unless the first says the same.
    ...factsOf(second).map((fact) => (fact.keptIn === 'lead' ? { line: fact.line } : fact)),
  ];
  const seen = new Set<string>();
  return {
    work,
    answers: { ...second.answers, ...first.answers },
    context: { ...second.context, ...first.context },
    lostAt: agreeing.find(({ lostAt }) => lostAt)?.lostAt,
    since: first.since ?? second.since,
    at: Math.max(...agreeing.map(({ at }) => at ?? 0)) || undefined,
    hasStage: first.hasStage || second.hasStage,
    heading: areTwo ? [] : [...new Set([...first.heading, ...second.heading])],
    facts: facts.filter(({ line }) => !seen.has(line) && seen.add(line)),
    isUnmatched: first.isUnmatched || second.isUnmatched,
  };
}

/** The lines that a note must keep, for a person with this `work`. `hasLead` says that the row's lead is stored. */
export function linesLeft({ facts }: Deal, work: JsonObject, hasLead: boolean): string[] {
  const isKept = ({ keptIn }: Fact): boolean =>
    keptIn === 'lead'
      ? hasLead
      : keptIn !== undefined && differing(keptIn, { work, suspected_spam: false }).length === 0;
  return facts.filter((fact) => !isKept(fact)).map(({ line }) => line);
}
