import { type ReactNode, useMemo } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import type { View } from '@/domain/pipeline/inbox-search';
import { isInView } from '@/domain/pipeline/select-people';
import { useMe } from '@/store/account/signed-in';
import { useLabels } from '@/store/leads/use-labels';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';
import { useViewer } from '../use-shown';
import { Pills } from './pills';
import { usePainted } from './use-painted';

const OFFERED: Record<'admin' | 'sales', (View | undefined)[]> = {
  admin: [undefined, 'queue', 'uncontacted', 'due', 'agenda', 'spam', 'trash'],
  sales: ['queue', undefined, 'agenda', 'spam'],
};

interface ViewPillsProps {
  people: readonly PersonSummary[];
  view: View | undefined;
  onChange: (view: View | undefined) => void;
}

export function ViewPills({ people, view, onChange }: ViewPillsProps): ReactNode {
  const t = useMessages(listMessages);
  const labels = useLabels();
  const viewer = useViewer();
  const offered = OFFERED[useMe().role === 'admin' ? 'admin' : 'sales'];
  const counted = usePainted() ? people : undefined;
  const options = useMemo(() => {
    const tallies = offered.map((value) => ({ value, count: 0 }));
    // With many people, one pass over them costs far less than one for each view.
    for (const person of counted ?? []) {
      for (const tally of tallies) if (isInView(person, tally.value, viewer)) tally.count += 1;
    }
    return tallies.map(({ value, count }) => ({
      value,
      label: t.views[value ?? 'all'],
      count: counted ? labels.count(count) : '',
    }));
  }, [counted, offered, viewer, t, labels]);
  return <Pills label={t.viewsLabel} options={options} value={view} onChange={onChange} />;
}
