import { useNavigate } from '@tanstack/react-router';
import { Ellipsis, FileSpreadsheet, FileText, ShieldAlert, Trash2, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import type { View } from '@/domain/pipeline/inbox-search';
import { isInView } from '@/domain/pipeline/select-people';
import { useMe } from '@/store/account/signed-in';
import { useLabels } from '@/store/leads/use-labels';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Menu, MenuItem } from '@/ui/menu';
import { useExport } from '../export/use-export';
import { listMessages } from '../messages';
import { useViewer } from '../use-shown';

interface InboxMenuProps {
  all: readonly PersonSummary[];
  shown: readonly PersonSummary[];
  onView: (view: View) => void;
}

/** It counts only while the menu is open. */
function ViewItem({ view, all, onView }: InboxMenuProps & { view: 'spam' | 'trash' }): ReactNode {
  const t = useMessages(listMessages);
  const labels = useLabels();
  const viewer = useViewer();
  return (
    <MenuItem icon={view === 'spam' ? ShieldAlert : Trash2} onSelect={() => onView(view)}>
      {t.views[view]}{' '}
      <span className="ml-auto text-muted tabular-nums">
        {labels.count(all.filter((person) => isInView(person, view, viewer)).length)}
      </span>
    </MenuItem>
  );
}

/** What is seldom needed: spam and, for admins, the trash, importing and exporting. */
export function InboxMenu(props: InboxMenuProps): ReactNode {
  const { shown } = props;
  const t = useMessages(listMessages);
  const total = useMessages(leadMessages).total(shown.length);
  const isAdmin = useMe().role === 'admin';
  const navigate = useNavigate();
  const { busy, run } = useExport(shown);
  return (
    <Menu
      trigger={
        <Button
          variant="secondary"
          icon={Ellipsis}
          disabled={busy}
          className="relative @max-2xl:px-3!"
        >
          <span className={busy ? undefined : '@max-2xl:sr-only'}>
            {busy ? t.exporting : t.more}
          </span>
        </Button>
      }
    >
      <ViewItem view="spam" {...props} />
      {isAdmin && (
        <>
          <ViewItem view="trash" {...props} />
          <hr className="mx-3 my-1.5" />
          <MenuItem icon={Upload} onSelect={() => navigate({ to: '/admin/leads/importar' })}>
            {t.import}
          </MenuItem>
        </>
      )}
      {isAdmin && shown.length > 0 && (
        <>
          <MenuItem icon={FileSpreadsheet} onSelect={() => run('xlsx')}>
            {t.export(total, 'Excel (XLSX)')}
          </MenuItem>
          <MenuItem icon={FileText} onSelect={() => run('csv')}>
            {t.export(total, 'CSV')}
          </MenuItem>
        </>
      )}
    </Menu>
  );
}
