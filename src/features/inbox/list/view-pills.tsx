import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { LeadSummary } from '@/domain/people/summary';
import type { View } from '@/domain/pipeline/inbox-search';
import { isInView } from '@/domain/pipeline/select-leads';
import { useMe } from '@/store/account/signed-in';
import { useLabels } from '@/store/leads/use-labels';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';
import { useViewer } from '../use-shown-leads';
import { Pills } from './pills';

const OFFERED: Record<'admin' | 'sales', (View | undefined)[]> = {
  admin: [undefined, 'queue', 'uncontacted', 'due', 'agenda', 'spam', 'trash'],
  sales: ['queue', undefined, 'agenda', 'spam'],
};

interface ViewPillsProps {
  leads: readonly LeadSummary[];
  view: View | undefined;
  onChange: (view: View | undefined) => void;
}

function usePainted(): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => void requestAnimationFrame(() => setTimeout(setPainted, 0, true)), []);
  return painted;
}

export function ViewPills({ leads, view, onChange }: ViewPillsProps): ReactNode {
  const t = useMessages(listMessages);
  const labels = useLabels();
  const viewer = useViewer();
  const offered = OFFERED[useMe().role === 'admin' ? 'admin' : 'sales'];
  // The list is drawn first, since counting many leads takes a moment.
  const counted = usePainted() ? leads : undefined;
  const options = useMemo(() => {
    const tallies = offered.map((value) => ({ value, count: 0 }));
    // With many leads, one pass over them costs far less than one for each view.
    for (const lead of counted ?? []) {
      for (const tally of tallies) if (isInView(lead, tally.value, viewer)) tally.count += 1;
    }
    return tallies.map(({ value, count }) => ({
      value,
      label: t.views[value ?? 'all'],
      count: counted ? labels.count(count) : '',
    }));
  }, [counted, offered, viewer, t, labels]);
  return <Pills label={t.viewsLabel} options={options} value={view} onChange={onChange} />;
}
