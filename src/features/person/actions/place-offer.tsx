import type { ReactNode } from 'react';
import type { Messages } from '@/domain/language';
import { setBooking } from '@/domain/pipeline/gestures';
import type { Worked } from '@/domain/pipeline/work';
import type { Seen } from '@/store/leads/act';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { useActions } from './use-actions';

const messages = {
  givePlace: { pt: 'Dar a vaga', en: 'Give the place' },
} satisfies Messages;

/** Gives a free place to a waiting booking. If a colleague gave it away first, the server keeps this one waiting. */
export function PlaceOffer({
  person,
  booking,
  name,
}: {
  person: Seen;
  booking: Worked;
  name: string;
}): ReactNode {
  const t = useMessages(messages);
  const { run } = useActions([person]);
  return (
    <Button
      aria-label={`${t.givePlace}: ${name}`}
      onClick={() => run(setBooking(booking.id, 'requested'))}
      className="mr-3 shrink-0 self-center"
    >
      {t.givePlace}
    </Button>
  );
}
