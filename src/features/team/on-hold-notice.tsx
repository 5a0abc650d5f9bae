import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTeam } from '@/store/account/signed-in';
import { buttonClass } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { messages } from './messages';

/** Says how many people a restore has left waiting for an admin. */
export function OnHoldNotice(): ReactNode {
  const t = useMessages(messages);
  const waiting = useTeam()?.on_hold?.length ?? 0;
  if (waiting === 0) return null;
  return (
    <Notice
      tone="warning"
      action={
        <Link to="/admin/team" className={buttonClass({ variant: 'secondary' })}>
          {t.see}
        </Link>
      }
    >
      {t.onHold(waiting)}
    </Notice>
  );
}
