import { Download, LoaderCircle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CofVersion } from '@/domain/cof/cof';
import { scopeName } from '@/domain/cof/scope';
import { formatFileSize } from '@/domain/formats/file-size';
import { dayOf, formatDay } from '@/domain/formats/time';
import { models } from '@/domain/site/content/models';
import { codeOf, reasonOf } from '@/online/account-errors';
import { fetchCof, withdrawCof } from '@/online/cof';
import { useChange } from '@/online/use-change';
import { useDocument } from '@/store/documents/use-document';
import { Badge } from '@/ui/badge';
import { Button, IconButton } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { download } from '@/ui/download';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { messages } from './messages';

interface VersionRowProps {
  version: CofVersion;
  reload: () => Promise<void>;
}

export function VersionRow({ version, reload }: VersionRowProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const { items } = useDocument(models);
  const { busy, send } = useChange(reload);
  const [fetching, setFetching] = useState(false);
  const { id, name, in_force, withdrawn } = version;

  async function save(): Promise<void> {
    setFetching(true);
    try {
      download(await fetchCof(version), version.file_name);
    } catch (error) {
      const description = codeOf(error) === 'damaged_file' ? t.damaged : reasonOf(error, language);
      notify({ tone: 'danger', title: t.notDownloaded, description });
    }
    setFetching(false);
  }

  async function withdraw(): Promise<void> {
    const isSure = await confirm({
      title: `${t.withdrawNamed(name)}?`,
      description: in_force ? `${t.withdrawWhy} ${t.noneReturns}` : t.withdrawWhy,
      confirmLabel: t.withdraw,
      destructive: true,
    });
    if (isSure) await send(() => withdrawCof(id), t.wasWithdrawn);
  }

  const added = [
    formatDay(dayOf(version.created_at), language),
    version.author,
    formatFileSize(version.size, language),
  ];
  return (
    <li className="flex items-center py-3">
      <div className="mr-2 min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2">
          <span className="font-medium wrap-anywhere text-heading">{name}</span>{' '}
          <Badge tone={in_force ? 'success' : 'neutral'}>
            {in_force ? t.inForce : withdrawn ? t.withdrawn : t.replaced}
          </Badge>
        </p>
        <p className="text-sm">
          {scopeName(version.model, items, language)} · {t.receipts(version.receipts)}
        </p>
        <p className="text-xs wrap-anywhere text-muted">{added.filter(Boolean).join(' · ')}</p>
      </div>
      {!withdrawn && (
        <Button
          variant="ghost"
          aria-label={t.withdrawNamed(name)}
          disabled={busy}
          onClick={withdraw}
          className="shrink-0 px-3!"
        >
          {t.withdraw}
        </Button>
      )}
      <IconButton
        label={t.download(name)}
        icon={fetching ? LoaderCircle : Download}
        disabled={fetching}
        onClick={save}
        className={fetching ? '[&_svg]:animate-spin' : undefined}
      />
    </li>
  );
}
