import { useMemo, useState } from 'react';
import type { Layout } from '@/domain/import/columns';
import type { DealRules } from '@/domain/import/deal';
import { type Matches, matchesOf, namesIn, type OwnerMatch } from '@/domain/import/matches';
import type { Stage } from '@/domain/pipeline/work';
import { events } from '@/domain/site/content/events';
import { models } from '@/domain/site/content/models';
import type { Owner } from '@/domain/team/team';
import { useTeam } from '@/store/account/signed-in';
import { useOwners } from '@/store/account/use-owners';
import { useDocument } from '@/store/documents/use-document';

/** All that a list may call by name. */
export type KnownNames = Pick<DealRules, 'models' | 'fairs'> & {
  members: (Owner & { email?: string })[];
};

/** It is the same object until a name changes, because a new one plans the whole list again. */
export function useKnownNames(): KnownNames {
  const team = useTeam()?.members;
  const known: KnownNames = {
    members: useOwners().map(({ id, name }) => ({
      id,
      name,
      email: team?.find((member) => member.id === id)?.email,
    })),
    models: useDocument(models).items.map(({ id, name }) => ({ id, name })),
    fairs: useDocument(events).items,
  };
  const json = JSON.stringify(known);
  return useMemo(() => JSON.parse(json) as KnownNames, [json]);
}

export interface Matching {
  named: ReturnType<typeof namesIn>;
  matches: Matches;
  chooseStage: (key: string, stage: Stage) => void;
  chooseOwner: (key: string, owner: OwnerMatch) => void;
}

/** The stages and owners that a list names, and what each stands for so far. */
export function useMatches(
  rows: string[][],
  layout: Layout,
  members: KnownNames['members'],
): Matching {
  const named = useMemo(() => namesIn(rows, layout, members), [rows, layout, members]);
  const [stages, setStages] = useState(new Map<string, Stage>());
  const [owners, setOwners] = useState(new Map<string, OwnerMatch>());
  const matches = useMemo(
    () => ({ stages: matchesOf(named.stages, stages), owners: matchesOf(named.owners, owners) }),
    [named, stages, owners],
  );
  return {
    named,
    matches,
    chooseStage: (key, stage) => setStages(new Map(stages).set(key, stage)),
    chooseOwner: (key, owner) => setOwners(new Map(owners).set(key, owner)),
  };
}
