import { Link } from '@tanstack/react-router';
import { CloudDownload, Inbox, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LOCALES } from '@/domain/language';
import { evidenceLost } from '@/domain/people/evidence';
import { summariesOf, trashPeople } from '@/store/leads/act';
import type { useLatestPeople } from '@/store/leads/use-people';
import { useDownloaded } from '@/store/sync-status';
import { Button, buttonClass } from '@/ui/button';
import { commonMessages } from '@/ui/common-messages';
import { confirm } from '@/ui/confirm';
import { EmptyState } from '@/ui/empty-state';
import { useLanguage, useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { FoldCard } from '../fold-card';
import { messages } from './messages';
import { SubmissionsTable } from './submissions-table';

interface SubmissionsCardProps {
  scope: 'recent' | 'all';
  submissions: ReturnType<typeof useLatestPeople>;
  onMore?: () => void;
}

export function SubmissionsCard({ scope, submissions, onMore }: SubmissionsCardProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const attempt = useAttempt(t.failed);
  const downloaded = useDownloaded();
  const complete = downloaded === 'all';
  const { title, question, cleared } = t[scope];

  if (!submissions?.ids.length) {
    return (
      <FoldCard title={title}>
        {!submissions || downloaded === undefined ? (
          <EmptyState icon={Inbox} title={commonMessages.loading[language]} />
        ) : (
          <EmptyState
            icon={complete ? Inbox : CloudDownload}
            title={complete ? t.empty : t.notDownloaded}
            description={complete ? t.emptyHint : t.notDownloadedHint}
          />
        )}
      </FoldCard>
    );
  }

  const { ids, latest } = submissions;
  const total = ids.length.toLocaleString(LOCALES[language]);

  /** It clears the `ids` that the question counted, never one that arrives while it is open. */
  async function clear(): Promise<void> {
    const agreed = await confirm({
      title: question,
      description: t.consequence(total),
      warnings: evidenceLost(await summariesOf(ids), language),
      confirmLabel: t.confirm,
      destructive: true,
    });
    if (agreed) await attempt(() => trashPeople(ids), { title: cleared });
  }

  return (
    <FoldCard
      title={title}
      aside={
        <span className="max-sm:hidden">
          {t.showing(latest.length, complete ? total : `${total}+`)}
        </span>
      }
    >
      <SubmissionsTable people={latest} brief={scope === 'recent'} />
      <div className="mt-3 flex flex-wrap gap-2">
        {onMore && latest.length < ids.length && (
          <Button variant="secondary" onClick={onMore}>
            {t.more}
          </Button>
        )}
        <Link to="/admin/leads" className={buttonClass({ variant: 'secondary' })}>
          {t.inbox}
        </Link>
        <Button variant="ghost" icon={Trash2} className="sm:ml-auto" onClick={clear}>
          {t.clear}
        </Button>
      </div>
    </FoldCard>
  );
}
