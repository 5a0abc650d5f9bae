import { Pencil, Send, Trash2 } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import type { Mapping } from '@/domain/sources/post';
import { type LoggedPost, type Source, SOURCE_KINDS } from '@/domain/sources/sources';
import { checkMetaSource } from '@/online/meta-source';
import {
  commandSource,
  discardPost,
  mapSource,
  readSourceLog,
  runFailedPosts,
  saveSource,
  sendTest,
} from '@/online/sources';
import { useAnswer } from '@/online/use-answer';
import { useChange } from '@/online/use-change';
import { Button, IconButton } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { Dialog } from '@/ui/dialog';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { Log } from '../log';
import { messages as sharedMessages } from '../messages';
import { MappingForm } from './mapping-form';
import { messages } from './messages';
import { MetaSetup } from './meta-setup';
import { PostRow } from './post-row';
import { SourceAddress } from './source-address';

/** As many as `read_source_log` gives at once. */
const LOG_PAGE = 50;

interface SourceDrawerProps {
  source: Source;
  reload: () => Promise<void>;
  onRename: () => void;
  onClose: () => void;
}

export function SourceDrawer({ source, reload, onRename, onClose }: SourceDrawerProps): ReactNode {
  const { id, name, kind, disabled, failed, refused } = source;
  const language = useLanguage();
  const t = useMessages(messages);
  const shared = useMessages(sharedMessages);
  const [{ failedOnly, before }, setView] = useState<{ failedOnly: boolean; before?: string }>({
    failedOnly: false,
  });
  const [sample, setSample] = useState<LoggedPost>();
  const log = useAnswer(
    useCallback(() => readSourceLog(id, failedOnly, before), [id, failedOnly, before]),
    // Whoever sets a source up is watching for its first post.
    (posts) =>
      posts.every(({ state }) => state === 'test') ||
      posts.some(({ state }) => state === 'waiting'),
  );
  const { busy, send } = useChange(async () => void (await Promise.all([reload(), log.reload()])));

  async function runAgain(): Promise<string> {
    const { stored, failed: left } = await runFailedPosts(id);
    if (kind === 'meta') await checkMetaSource(id);
    return [stored > 0 && t.stored(stored), left > 0 && t.stillFailing(left)]
      .filter(Boolean)
      .join(' ');
  }
  async function saveMapping(fields: Mapping): Promise<void> {
    const isSaved = await send(
      () => mapSource(id, fields).then(runAgain),
      (outcome) => `${t.mapped} ${outcome}`.trim(),
    );
    if (isSaved) setSample(undefined);
  }
  function test(): void {
    setView({ failedOnly: false });
    void send(() => sendTest(id), t.tested);
  }
  async function replace(): Promise<void> {
    const { rotate } = shared;
    if (
      await confirm({ title: `${rotate}?`, description: t.replaceWhy[kind], confirmLabel: rotate })
    )
      await send(() => commandSource('replace_source_secret', id), shared.rotated);
  }
  async function remove(): Promise<void> {
    const unsettled = failed + source.waiting;
    const description = `${t.removeWhy} ${unsettled > 0 ? t.removeLoses(unsettled) : ''}`.trim();
    const question = { title: shared.removeTitle(name), description, confirmLabel: shared.remove };
    if (await confirm({ ...question, destructive: true }))
      await send(() => commandSource('remove_source', id), t.removed);
  }
  async function discard(post: LoggedPost): Promise<void> {
    const question = { title: t.discardTitle, description: t.discardWhy, confirmLabel: t.discard };
    if (await confirm({ ...question, destructive: true }))
      await send(() => discardPost(post.id), t.discarded);
  }

  const trouble = (text: string, action: string, act: () => unknown): ReactNode => (
    <Notice
      tone="warning"
      action={
        <Button variant="secondary" disabled={busy} onClick={act}>
          {action}
        </Button>
      }
    >
      {text}
    </Notice>
  );

  return (
    <Dialog
      shape="drawer"
      title={name}
      description={SOURCE_KINDS[kind][language]}
      onClose={onClose}
    >
      {disabled &&
        trouble(t.disabled, t.turnOn, () => send(() => saveSource(name, kind, id), t.turnedOn))}
      {refused &&
        trouble(t.refused(...refused.map((at) => formatDateTime(at, language))), t.dismiss, () =>
          send(() => commandSource('dismiss_refusals', id), t.dismissed),
        )}
      {failed > 0 &&
        (failedOnly
          ? trouble(t.failed(failed), t.runAgain, () =>
              send(runAgain, (outcome) => outcome || t.ranAgain),
            )
          : trouble(t.failed(failed), t.seeFailed, () => setView({ failedOnly: true })))}
      <div className="flex gap-2">
        {kind !== 'meta' && (
          <Button icon={Send} disabled={busy || disabled} onClick={test}>
            {shared.test}
          </Button>
        )}
        <Button
          variant="secondary"
          icon={Pencil}
          disabled={disabled}
          onClick={onRename}
          className="mr-auto"
        >
          {t.rename}
        </Button>
        <IconButton label={shared.remove} icon={Trash2} disabled={busy} onClick={remove} />
      </div>
      {kind === 'meta' && <MetaSetup source={source} reload={reload} />}
      <SourceAddress source={source} onReplace={replace} />
      <Log {...log} failedOnly={failedOnly} onFailedOnly={(only) => setView({ failedOnly: only })}>
        {(post) => (
          <PostRow post={post} onMap={() => setSample(post)} onDiscard={() => discard(post)} />
        )}
      </Log>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {before && (
          <Button variant="secondary" onClick={() => setView({ failedOnly })}>
            {t.newest}
          </Button>
        )}
        {log.answer?.length === LOG_PAGE && (
          <Button
            variant="secondary"
            onClick={() => setView({ failedOnly, before: log.answer?.at(-1)?.id })}
          >
            {t.older}
          </Button>
        )}
      </div>
      {sample && (
        <MappingForm
          sample={sample}
          mapping={source.mapping}
          busy={busy}
          onSave={saveMapping}
          onClose={() => setSample(undefined)}
        />
      )}
    </Dialog>
  );
}
