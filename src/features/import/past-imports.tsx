import { clsx } from 'clsx';
import { Undo2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { groupBy } from '@/domain/group-by';
import { leadsOf } from '@/domain/people/person';
import { type LeadSummary, textOf } from '@/domain/people/summary';
import { planUndoing, undoImport } from '@/store/leads/imports';
import { useLabels } from '@/store/leads/use-labels';
import { usePersonSummaries, usePeople, useUnfinishedImports } from '@/store/leads/use-people';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { confirm } from '@/ui/confirm';
import { useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { TONES } from '@/ui/tones';
import { useAttempt } from '@/ui/use-attempt';
import { importMessages } from './messages';
import { Working } from './working';

function ImportList({ onUndo }: { onUndo: (id: string, file: string) => void }): ReactNode {
  const t = useMessages(importMessages);
  const { language, count } = useLabels();
  const unfinished = useUnfinishedImports();
  const all = usePersonSummaries();
  const imports = useMemo(
    () => groupBy((all ?? []).flatMap(leadsOf<LeadSummary>), ({ imported }) => imported),
    [all],
  );
  // Any of an import's leads tells its file and its time.
  const samples = [...imports].flatMap(([id, [lead]]) => (id && lead ? lead.id : []));
  const leads = (usePeople(samples) ?? [])
    .flatMap(leadsOf)
    .filter(({ id }) => samples.includes(id));
  if (leads.length === 0) return null;
  return (
    <Card title={t.past} description={t.pastHint}>
      <ul className="divide-y border-t">
        {leads
          .toSorted((a, b) => b.created_at.localeCompare(a.created_at))
          .map(({ context, created_at }) => {
            const [id, file] = [textOf(context.import_id), textOf(context.import_file)];
            const cut = unfinished.find((begun) => begun.id === id);
            return (
              <li key={id} className="flex items-center gap-4 py-3 last:pb-0">
                <p className="min-w-0 flex-1 text-sm text-muted">
                  <span className="block truncate text-base font-medium text-heading">{file}</span>
                  {t.leads(imports.get(id)?.length ?? 0)} · {formatDateTime(created_at, language)}
                  {cut && (
                    <span className={clsx('mt-2 block w-fit rounded-lg px-3 py-2', TONES.warning)}>
                      {t.unfinished(count(cut.total - cut.left), count(cut.total))}
                    </span>
                  )}
                </p>
                <Button
                  variant="secondary"
                  icon={Undo2}
                  aria-label={`${t.undo}: ${file}`}
                  onClick={() => onUndo(id, file)}
                >
                  {t.undo}
                </Button>
              </li>
            );
          })}
      </ul>
    </Card>
  );
}

/** The imports that still have leads, each with its way back. */
export function PastImports(): ReactNode {
  const t = useMessages(importMessages);
  const attempt = useAttempt();
  const [done, setDone] = useState<number>();

  async function undo(id: string, file: string): Promise<void> {
    await attempt(async () => {
      const undoing = await planUndoing(id);
      const { going, staying } = undoing;
      const stay = staying > 0 ? t.staying(staying) : '';
      if (going.length === 0) return notify({ title: t.nothingToUndo, description: stay });
      const description = [t.going(going.length), stay, t.notesStay].filter(Boolean).join(' ');
      const question = { title: t.undoTitle(file), description, confirmLabel: t.undo };
      if (!(await confirm({ ...question, destructive: true }))) return;
      await undoImport(undoing, setDone);
      notify({ title: t.undone, description });
    });
    setDone(undefined);
  }

  // The list would be read again after each part of the undoing.
  return done === undefined ? (
    <ImportList onUndo={undo} />
  ) : (
    <Working label={t.undoing} done={done} />
  );
}
