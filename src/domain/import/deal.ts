import type { LeadContext } from '../capture/lead';
import type { JsonObject } from '../formats/json';
import { mergedWork } from '../people/regrouping';
import { differing } from '../pipeline/work';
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
  facts: Fact[];
  /** It names a stage or an owner that has yet to be matched. */
  isUnmatched: boolean;
}

/** Two rows of one person, merged as two records are: the furthest stage wins. */
export function mergedDeal(first: Deal, second: Deal): Deal {
  const work = mergedWork(first.work, second.work);
  const [lostAt] = [first, second].flatMap((deal) => deal.lostAt ?? []);
  return {
    work,
    answers: { ...second.answers, ...first.answers },
    context: { ...second.context, ...first.context },
    lostAt: work.stage === 'lost' ? lostAt : undefined,
    since: first.since ?? second.since,
    // What the second row's lead would have held has no other place, unless the first says the same.
    facts: [
      ...first.facts,
      ...second.facts
        .filter(({ line }) => !first.facts.some((fact) => fact.line === line))
        .map((fact) => (fact.keptIn === 'lead' ? { line: fact.line } : fact)),
    ],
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
