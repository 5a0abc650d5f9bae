import { useMemo } from 'react';
import { formatDay } from '@/domain/formats/time';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import { type FilterName, NONE } from '@/domain/pipeline/inbox-search';
import type { Standing } from '@/domain/pipeline/standing';
import { ownerOf, workText } from '@/domain/pipeline/work';
import { figureName } from '@/domain/results/figures';
import { useTeam } from '@/store/account/signed-in';
import { useLabels } from '@/store/leads/use-labels';
import { useMessages } from '@/ui/language';
import { filterMessages } from './messages';

function writtenCampaigns(people: readonly PersonSummary[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { campaign, campaignName } of people)
    if (campaignName) names.set(campaign, campaignName);
  return names;
}

/** Gives a filter's value as people read it. */
export function useFilterLabel(
  people: readonly PersonSummary[],
): (name: FilterName, value: string) => string {
  const t = useMessages(filterMessages);
  const { nobody } = useMessages(leadMessages);
  const labels = useLabels();
  const members = useTeam()?.members ?? [];

  function ownerName(owner: string): string {
    const member = members.find(({ id }) => id === owner);
    const owned = member ? undefined : people.find((person) => ownerOf(person) === owner);
    return member?.name ?? (owned ? workText(owned, 'owner') : owner);
  }

  const campaignNames = useMemo(() => writtenCampaigns(people), [people]);

  /** Its page's name, or else as a lead wrote it. */
  function campaignName(key: string): string {
    const label = labels.value('campaign', key);
    return (label === key && campaignNames.get(key)) || label;
  }

  return (name, value) => {
    if (name === 'from' || name === 'to') return formatDay(value, labels.language);
    if (name === 'standing') return t.standings[value as Standing];
    if (name === 'figure') return figureName(value, labels, members);
    if (value === NONE) return name === 'owner' ? nobody : t.none;
    if (name === 'owner') return ownerName(value);
    if (name === 'campaign') return campaignName(value);
    return labels.value(name === 'reached' ? 'stage' : name, value);
  };
}
