import type { JsonObject } from '../formats/json';
import type { PersonSummary } from '../people/summary';
import { decisionOf, fieldsWhere, stageOf, workText } from '../pipeline/work';
import type { Deal } from './deal';

// A list never moves someone who is here already. Where it has them at another stage, the team is told, and decides.

export interface OtherStage {
  listed: string;
  here: string;
}

export function otherStage(person: PersonSummary, deal: Deal): OtherStage | undefined {
  const [listed, here] = [workText(deal, 'stage') || 'new', stageOf(person)];
  return deal.hasStage && listed !== here ? { listed, here } : undefined;
}

/** What the person's timeline offers to take from the list. Going back to the first stage is not offered. */
export function proposalOf({ work }: Deal): JsonObject | undefined {
  const isOffered = (field: string): boolean => ['stage', 'dealValue'].includes(decisionOf(field));
  return work.stage ? fieldsWhere(work, isOffered) : undefined;
}
