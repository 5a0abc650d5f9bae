import { ArchiveRestore, Ellipsis, Send, ShieldAlert, ShieldCheck, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Messages } from '@/domain/language';
import { isSpam, isTrashed, type Worked } from '@/domain/pipeline/work';
import { useMe } from '@/store/account/signed-in';
import { IconButton } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Menu, MenuItem } from '@/ui/menu';
import { actionMessages } from './messages';
import { useActions } from './use-actions';

const messages = {
  more: { pt: 'Mais ações', en: 'More actions' },
} satisfies Messages;

/** The less frequent actions, on one lead or on a selection. The trash ends in erasure, so it is for admins. */
export function MoreMenu({ leads }: { leads: readonly Worked[] }): ReactNode {
  const { more } = useMessages(messages);
  const t = useMessages(actionMessages);
  const actions = useActions(leads);
  const isAdmin = useMe().role === 'admin';
  const spam = leads.every(isSpam);
  return (
    <Menu trigger={<IconButton label={more} icon={Ellipsis} variant="secondary" />}>
      {isAdmin && (
        <MenuItem icon={Send} onSelect={actions.resend}>
          {t.resend}
        </MenuItem>
      )}
      <MenuItem
        icon={spam ? ShieldCheck : ShieldAlert}
        onSelect={() => actions.change({ spam: !spam })}
      >
        {spam ? t.notSpam : t.spam}
      </MenuItem>
      {!isAdmin ? null : leads.every(isTrashed) ? (
        <>
          <MenuItem icon={ArchiveRestore} onSelect={() => actions.change({ trashed: false })}>
            {t.restore}
          </MenuItem>
          <MenuItem icon={X} onSelect={actions.erase}>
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
