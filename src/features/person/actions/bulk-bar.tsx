import { CalendarDays, Flag, UserRound, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { BOOKING_STATES, ownerChange, STAGES } from '@/domain/pipeline/work';
import { useOwners } from '@/store/account/use-owners';
import { useLabels } from '@/store/leads/use-labels';
import { Button, IconButton } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Menu, MenuItem } from '@/ui/menu';
import type { Selection } from '../../inbox/list/use-selection';
import { listMessages } from '../../leads/list/messages';
import { DivideDialog } from './divide-dialog';
import { MoreMenu } from './more-menu';
import { useActions } from './use-actions';

export function BulkBar({
  selection,
  inAgenda,
}: {
  selection: Selection;
  inAgenda: boolean;
}): ReactNode {
  const t = useMessages(listMessages);
  const labels = useLabels();
  const actions = useActions(selection.leads);
  const owners = useOwners();
  const [dividing, setDividing] = useState(false);
  const ofBookings = inAgenda && selection.leads.every(({ booking }) => booking);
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
            <MenuItem key={owner.id} onSelect={() => actions.change(ownerChange(owner))}>
              {owner.name}
            </MenuItem>
          ))}
          {owners.length > 1 && <MenuItem onSelect={() => setDividing(true)}>{t.divide}</MenuItem>}
          <MenuItem onSelect={() => actions.change(ownerChange(undefined))}>{t.nobody}</MenuItem>
        </Menu>
        <Menu
          trigger={
            <Button variant="secondary" icon={ofBookings ? CalendarDays : Flag}>
              {ofBookings ? t.bookingState : labels.work('stage')}
            </Button>
          }
        >
          {ofBookings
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
      {dividing && <DivideDialog leads={selection.leads} onClose={() => setDividing(false)} />}
    </section>
  );
}
