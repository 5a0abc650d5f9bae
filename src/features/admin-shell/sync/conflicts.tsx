import { type ReactNode, useState } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { isErasure } from '@/domain/pipeline/commands';
import { type Action, isCommand } from '@/domain/sync/action';
import { useStoredDocuments } from '@/store/documents/use-document';
import { usePictureSrc } from '@/store/documents/use-picture';
import { type Conflict, keepMine, keepTheirs } from '@/store/edits/conflicts';
import { useConflicts } from '@/store/edits/use-actions';
import { useLabels } from '@/store/leads/use-labels';
import { useToday } from '@/store/use-today';
import { Button } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { confirmPublishing } from '@/ui/confirm-publishing';
import { useLanguage, useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { actionTitle } from './action-title';
import { groupAlike, type Row, rowsOfGroup } from './compare';
import { messages } from './messages';
import { LISTED, WaitingList } from './waiting';

function Picture({ url, label }: { url: string; label: string }): ReactNode {
  return (
    <img
      src={usePictureSrc(url)}
      alt={label}
      className="mt-1 h-24 w-full rounded-lg border bg-page object-contain p-1.5"
    />
  );
}

function Value({ row: { label, kind }, text }: { row: Row; text: string }): ReactNode {
  const t = useMessages(messages);
  if (!text) return <p className="text-muted">{kind === 'list' ? t.absent : t.blank}</p>;
  if (kind === 'image') return <Picture url={text} label={label} />;
  return (
    <p className="whitespace-pre-line text-heading">
      {kind === 'color' && (
        <span
          className="mr-2 inline-block size-5 rounded-md border align-middle"
          style={{ background: text }}
        />
      )}
      {text}
    </p>
  );
}

function kindOf(action: Action): 'edit' | 'replace' | 'erase' | 'recover' {
  if (!isCommand(action)) return action.kind === 'notice' ? 'edit' : action.kind;
  return action.recovered ? 'recover' : isErasure(action) ? 'erase' : 'edit';
}

function ConflictCard({ group, onSplit }: { group: Conflict[]; onSplit: () => void }): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const attempt = useAttempt();
  const labels = useLabels();
  const stored = useStoredDocuments();
  const today = useToday();
  const [first] = group;
  if (!first) return null;
  const [kind, { madeAt }] = [kindOf(first.action), first.action];
  const choice = t.choices[kind];
  const site = 'site' in first && first.site;
  const title = actionTitle(
    group.map(({ action }) => action),
    stored,
    language,
  );
  const rows = rowsOfGroup(group, labels);
  const changes = group.flatMap(({ changed }) => changed ?? []);
  const authors = [
    ...new Set(changes.map(({ by, cause }) => by ?? (cause ? t.causes[cause] : t.script))),
  ].join(', ');
  const lastAt = changes
    .map(({ at }) => at)
    .sort()
    .at(-1);

  async function chooseMine(): Promise<void> {
    const question = { title: `${title}?`, description: t.eraseWarning, confirmLabel: choice.mine };
    if (kind === 'erase' && !(await confirm({ ...question, destructive: true }))) return;
    if (site && !(await confirmPublishing(site.theirs, site.mine, language, today))) return;
    await keepMine(group);
  }

  const side = (
    whose: 'mine' | 'theirs',
    byline: string,
    choose: () => Promise<void>,
  ): ReactNode => (
    <div
      role="group"
      aria-label={t[whose]}
      className="grid min-w-0 grid-rows-subgrid gap-3 rounded-xl bg-surface p-3 wrap-anywhere"
      style={{ gridRow: `span ${rows.length + 2}` }}
    >
      <p className="text-xs text-muted">
        <span className="block font-semibold text-heading">{t[whose]}</span>
        {byline}
      </p>
      {rows.map((row, at) => (
        <div key={at}>
          <p className="text-xs text-muted">{row.label}</p>
          <Value row={row} text={row[whose]} />
        </div>
      ))}
      <Button variant="secondary" onClick={() => attempt(choose)}>
        {choice[whose]}
      </Button>
    </div>
  );
  return (
    <li className="p-3 text-sm">
      <div className="px-1 pb-3">
        <p className="font-medium text-heading">{title}</p>
        <p className="mt-0.5 text-muted">{choice.why}</p>
      </div>
      <div className="grid gap-3 min-[26rem]:grid-cols-2">
        {side(
          'mine',
          kind === 'recover' ? t.heldHere : formatDateTime(madeAt, language),
          chooseMine,
        )}
        {side('theirs', lastAt ? `${authors} · ${formatDateTime(lastAt, language)}` : '', () =>
          keepTheirs(group),
        )}
      </div>
      {group.length > 1 && (
        <Button variant="ghost" className="mt-2 w-full" onClick={onSplit}>
          {t.oneByOne}
        </Button>
      )}
    </li>
  );
}

export function Conflicts(): ReactNode {
  const t = useMessages(messages);
  const conflicts = useConflicts();
  const [split, setSplit] = useState(false);
  const groups = split ? conflicts.map((conflict) => [conflict]) : groupAlike(conflicts);
  return (
    <WaitingList
      title={t.conflicts}
      total={groups.length}
      action={
        split && (
          <Button variant="ghost" onClick={() => setSplit(false)}>
            {t.together}
          </Button>
        )
      }
    >
      {groups.slice(0, LISTED).map((group) => (
        <ConflictCard key={group[0]?.action.id} group={group} onSplit={() => setSplit(true)} />
      ))}
    </WaitingList>
  );
}
