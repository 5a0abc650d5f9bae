import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTeam } from '@/store/account/signed-in';
import { buttonClass } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { messages } from './messages';

/** The destinations that were not working at the last sync. */
export function Troubles(): ReactNode {
  const t = useMessages(messages);
  const troubles = useTeam()?.troubles ?? [];
  if (troubles.length === 0) return null;
  return (
    <Notice
      tone="warning"
      action={
        <Link to="/admin/integrations" className={buttonClass({ variant: 'secondary' })}>
          {t.see}
        </Link>
      }
    >
      {troubles.map(({ name, health }) => (
        <p key={name}>
          <b className="font-semibold">{name}:</b> {health !== 'working' && t.trouble[health]}
        </p>
      ))}
    </Notice>
  );
}
