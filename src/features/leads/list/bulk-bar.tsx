import { CalendarDays, Flag, UserRound, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { BOOKING_STATES, STAGES } from '@/domain/leads/work';
import { Button, IconButton } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Menu, MenuItem } from '@/ui/menu';
import { MoreMenu } from '../more-menu';
import { useActions } from '../use-actions';
import { useLabels } from '../use-labels';
import { listMessages } from './messages';
import type { Selection } from './use-selection';

interface BulkBarProps {
  selection: Selection;
  owners: readonly string[];
  inAgenda: boolean;
}

export function BulkBar({ selection, owners, inAgenda }: BulkBarProps): ReactNode {
  const t = useMessages(listMessages);
  const labels = useLabels();
  const actions = useActions(selection.leads);
  return (
    <section
      aria-label={t.selection}
      className="sticky bottom-3 z-10 mt-3 flex animate-appear flex-wrap items-center gap-2 rounded-2xl bg-ink p-2 shadow-float [--focus:var(--brand-bright)] short:static"
    >
      <div className="flex flex-1 items-center gap-3 text-sm font-semibold whitespace-nowrap text-on-ink">
        <IconButton
          label={t.unselect}
          icon={X}
          variant="onInk"
          onClick={() => selection.replace([])}
        />
        {t.selected(selection.leads.length)}
      </div>
      <div className="flex gap-2 max-sm:w-full max-sm:*:not-last:flex-1">
        <Menu
          trigger={
            <Button variant="secondary" icon={UserRound}>
              {t.assign}
            </Button>
          }
        >
          {owners.map((owner) => (
            <MenuItem key={owner} onSelect={() => actions.change({ owner })}>
              {owner}
            </MenuItem>
          ))}
          <MenuItem onSelect={() => actions.askOwner(owners)}>{t.someoneElse}</MenuItem>
          <MenuItem onSelect={() => actions.change({ owner: null })}>{t.nobody}</MenuItem>
        </Menu>
        <Menu
          trigger={
            <Button variant="secondary" icon={inAgenda ? CalendarDays : Flag}>
              {inAgenda ? t.bookingState : labels.work('stage')}
            </Button>
          }
        >
          {inAgenda
            ? BOOKING_STATES.map((booking) => (
                <MenuItem key={booking} onSelect={() => actions.change({ booking })}>
                  {labels.value('booking', booking)}
                </MenuItem>
              ))
            : STAGES.map((stage) => (
                <MenuItem key={stage} onSelect={() => actions.setStage(stage)}>
                  {labels.value('stage', stage)}
                </MenuItem>
              ))}
        </Menu>
        <MoreMenu leads={selection.leads} />
      </div>
    </section>
  );
}
