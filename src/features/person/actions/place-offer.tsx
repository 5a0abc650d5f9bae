import type { ReactNode } from 'react';
import type { Worked } from '@/domain/pipeline/work';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { listMessages } from '../../leads/list/messages';
import { useActions } from './use-actions';

/** Gives a free place to a waiting booking. If a colleague gave it away first, the server keeps this one waiting. */
export function PlaceOffer({ lead, name }: { lead: Worked; name: string }): ReactNode {
  const t = useMessages(listMessages);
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
