import { ArchiveRestore, Ellipsis, ShieldAlert, ShieldCheck, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Messages } from '@/domain/language';
import type { PersonSummary } from '@/domain/people/summary';
import { flagSpam } from '@/domain/pipeline/gestures';
import { setTrashed } from '@/domain/pipeline/record-gestures';
import { isSpam, isTrashed } from '@/domain/pipeline/work';
import { useMe } from '@/store/account/signed-in';
import { IconButton } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Menu, MenuItem } from '@/ui/menu';
import { actionMessages } from './messages';
import { ResendItem } from './resend-item';
import { useActions } from './use-actions';

const messages = {
  more: { pt: 'Mais ações', en: 'More actions' },
} satisfies Messages;

interface MoreMenuProps {
  people: readonly PersonSummary[];
  variant?: 'secondary' | 'ghost';
  /** Items that come first. */
  children?: ReactNode;
}

/** The less frequent actions, on one person or on a selection. The trash ends in erasure, so it is for admins. */
export function MoreMenu({ people, variant = 'secondary', children }: MoreMenuProps): ReactNode {
  const { more } = useMessages(messages);
  const t = useMessages(actionMessages);
  const actions = useActions(people);
  const isAdmin = useMe().role === 'admin';
  const spam = people.every(isSpam);
  return (
    <Menu trigger={<IconButton label={more} icon={Ellipsis} variant={variant} />}>
      {children}
      {isAdmin && <ResendItem people={people} />}
      <MenuItem
        icon={spam ? ShieldCheck : ShieldAlert}
        onSelect={() => actions.run(flagSpam(!spam))}
      >
        {spam ? t.notSpam : t.spam}
      </MenuItem>
      {!isAdmin ? null : people.every(isTrashed) ? (
        <>
          <MenuItem icon={ArchiveRestore} onSelect={() => actions.run(setTrashed(false))}>
            {t.restore}
          </MenuItem>
          <MenuItem icon={X} onSelect={() => actions.erase('clear')}>
            {t.erase}
          </MenuItem>
        </>
      ) : (
        <MenuItem icon={Trash2} onSelect={actions.trash}>
          {t.trash}
        </MenuItem>
      )}
    </Menu>
  );
}
