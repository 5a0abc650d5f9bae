import type { ReactNode } from 'react';
import type { Messages } from '@/domain/language';
import type { Worked } from '@/domain/pipeline/work';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { useActions } from './use-actions';

const messages = {
  givePlace: { pt: 'Dar a vaga', en: 'Give the place' },
} satisfies Messages;

/** Gives a free place to a waiting booking. If a colleague gave it away first, the server keeps this one waiting. */
export function PlaceOffer({ lead, name }: { lead: Worked; name: string }): ReactNode {
  const t = useMessages(messages);
  const { change } = useActions([lead]);
  return (
    <Button
      aria-label={`${t.givePlace}: ${name}`}
      onClick={() => change({ booking: 'requested' })}
      className="mr-3 shrink-0 self-center"
    >
      {t.givePlace}
    </Button>
  );
}
