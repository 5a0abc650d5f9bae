import { AlarmClock, CalendarDays, Inbox, PhoneOff, ShieldAlert, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { LeadSummary } from '@/domain/leads/summary';
import { useMessages } from '@/ui/language';
import { type View, VIEWS } from '../inbox-search';
import { isInView } from '../select-leads';
import { useLabels } from '../use-labels';
import { useToday } from '../use-today';
import { listMessages } from './messages';
import { Pills } from './pills';

export const VIEW_ICONS = {
  all: Inbox,
  uncontacted: PhoneOff,
  due: AlarmClock,
  agenda: CalendarDays,
  spam: ShieldAlert,
  trash: Trash2,
};

interface ViewPillsProps {
  leads: readonly LeadSummary[];
  view: View | undefined;
  onChange: (view: View | undefined) => void;
}

export function ViewPills({ leads, view, onChange }: ViewPillsProps): ReactNode {
  const t = useMessages(listMessages);
  const labels = useLabels();
  const today = useToday();
  const options = useMemo(
    () =>
      [undefined, ...VIEWS].map((value) => ({
        value,
        label: t.views[value ?? 'all'],
        icon: VIEW_ICONS[value ?? 'all'],
        count: labels.count(
          leads.reduce((sum, lead) => (isInView(lead, value, today) ? sum + 1 : sum), 0),
        ),
      })),
    [leads, today, t, labels],
  );
  return <Pills label={t.viewsLabel} options={options} value={view} onChange={onChange} />;
}
