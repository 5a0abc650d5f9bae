import { CalendarDays, Flag, UserRound, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { leadMessages } from '@/domain/people/messages';
import type { Listed } from '@/domain/pipeline/agenda';
import { assign, setBooking } from '@/domain/pipeline/gestures';
import { BOOKING_STATES, type BookingState, STAGES } from '@/domain/pipeline/work';
import { useOwners } from '@/store/account/use-owners';
import { useLabels } from '@/store/leads/use-labels';
import { Button, IconButton } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Menu, MenuItem } from '@/ui/menu';
import { bulkMessages } from './bulk-messages';
import { DivideDialog } from './divide-dialog';
import { MoreMenu } from './more-menu';
import { useActions } from './use-actions';
import { useMoveToStage } from './use-move-to-stage';

interface BulkBarProps {
  people: Listed[];
  onUnselect: () => void;
}

export function BulkBar({ people, onUnselect }: BulkBarProps): ReactNode {
  const t = useMessages(bulkMessages);
  const { nobody } = useMessages(leadMessages);
  const labels = useLabels();
  const actions = useActions(people);
  const moveToStage = useMoveToStage();
  const owners = useOwners();
  const [dividing, setDividing] = useState(false);
  const ofBookings = people.every(({ booked }) => booked);

  function setBookings(state: BookingState): Promise<boolean> {
    const bookings = new Map(people.map(({ id, booked }) => [id, booked?.id ?? id]));
    return actions.run((person, moment) =>
      setBooking(bookings.get(person.id) ?? person.id, state)(person, moment),
    );
  }

  return (
    <section
      aria-label={t.selection}
      className="sticky bottom-3 z-10 mt-3 flex animate-appear flex-wrap items-center gap-2 rounded-2xl bg-ink p-2 shadow-float [--focus:var(--brand-bright)] short:static"
    >
      <div className="flex flex-1 items-center gap-3 text-sm font-semibold whitespace-nowrap text-on-ink">
        <IconButton label={t.unselect} icon={X} variant="onInk" onClick={onUnselect} />
        {t.selected(people.length)}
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
            <MenuItem key={owner.id} onSelect={() => actions.run(assign(owner))}>
              {owner.name}
            </MenuItem>
          ))}
          {owners.length > 1 && <MenuItem onSelect={() => setDividing(true)}>{t.divide}</MenuItem>}
          <MenuItem onSelect={() => actions.run(assign(undefined))}>{nobody}</MenuItem>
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
                <MenuItem key={booking} onSelect={() => setBookings(booking)}>
                  {labels.value('booking', booking)}
                </MenuItem>
              ))
            : STAGES.map((stage) => (
                <MenuItem key={stage} onSelect={() => moveToStage(people, stage)}>
                  {labels.value('stage', stage)}
                </MenuItem>
              ))}
        </Menu>
        <MoreMenu people={people} />
      </div>
      {dividing && <DivideDialog people={people} onClose={() => setDividing(false)} />}
    </section>
  );
}
