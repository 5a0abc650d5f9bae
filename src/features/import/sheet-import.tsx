import { type ReactNode, useMemo, useRef, useState } from 'react';
import { guessLayout, type Layout } from '@/domain/import/columns';
import type { Plan } from '@/domain/import/plan';
import type { Sheet } from '@/domain/import/sheets';
import { leadMessages } from '@/domain/people/messages';
import { events } from '@/domain/site/content/events';
import { useOwners } from '@/store/account/use-owners';
import { useHoldUpdates } from '@/store/browser/activity';
import { useDocument } from '@/store/documents/use-document';
import { importPlan } from '@/store/leads/imports';
import { useLabels } from '@/store/leads/use-labels';
import { useDownloaded } from '@/store/sync-status';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { explainError } from '@/ui/explain-error';
import { SelectField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { notify } from '@/ui/toast';
import { ColumnsCard } from './columns-card';
import { importMessages } from './messages';
import { Preview } from './preview';
import { usePlan } from './use-plan';
import { Working } from './working';

const SOURCES = ['import', 'event', 'fbclid', 'gclid', 'referral', 'other'];

/** A workbook may open with a cover or a summary, so the first sheet that has contacts is chosen. */
function firstList(sheets: Sheet[]): { sheet: number; layout: Layout } {
  const layouts = sheets.map(({ rows }) => guessLayout(rows));
  const sheet = Math.max(
    0,
    layouts.findIndex(({ targets }) => targets.includes('phone') || targets.includes('email')),
  );
  return { sheet, layout: layouts[sheet] ?? guessLayout([]) };
}

interface SheetImportProps {
  sheets: Sheet[];
  file: string;
  onDone: (count: number) => void;
}

/** From a list that has been read to its leads being stored. */
export function SheetImport({ sheets, file, onDone }: SheetImportProps): ReactNode {
  const t = useMessages(importMessages);
  const { nobody } = useMessages(leadMessages);
  const labels = useLabels();
  const [owners, fairs] = [useOwners(), useDocument(events).items];
  const [{ sheet, layout }, setList] = useState(() => firstList(sheets));
  const [keepRest, setKeepRest] = useState(true);
  const [source, setSource] = useState('import');
  const [fair, setFair] = useState('');
  const [owner, setOwner] = useState('');
  const [failures, setFailures] = useState(0);
  const [saved, setSaved] = useState<number>();
  const started = useRef(false);
  const downloaded = useDownloaded();
  const hasAll = downloaded === 'all';
  // The last two only make it plan again.
  const input = useMemo(
    () => ({ rows: sheets[sheet]?.rows ?? [], layout, keepRest, fair, failures, hasAll }),
    [sheets, sheet, layout, keepRest, fair, failures, hasAll],
  );
  const { progress, error, ...planning } = usePlan(input);
  // Until that is known, a plan could come with a false warning, and be replaced under a tap.
  const plan = downloaded && planning.plan;
  useHoldUpdates(true);

  async function run(planned: Plan): Promise<void> {
    if (started.current) return;
    started.current = true;
    const choices = {
      file: sheets.length > 1 ? `${file} (${sheets[sheet]?.name})` : file,
      source,
      fair: fairs.find(({ id }) => id === fair),
      owner: owners.find(({ id }) => id === owner),
    };
    try {
      await importPlan(planned, choices, setSaved);
      onDone(planned.added.length);
    } catch (cause) {
      const description = `${explainError(cause, labels.language)} ${t.failedWhy}`;
      notify({ tone: 'danger', title: t.failed, description });
      // The next plan leaves out those that were stored.
      setFailures(failures + 1);
      setSaved(undefined);
      started.current = false;
    }
  }

  if (saved !== undefined) return <Working label={t.saving} done={saved} />;
  return (
    <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-2">
      <div className="grid grid-cols-1 gap-5">
        <Card title={t.details} className="@container">
          <div className="grid grid-cols-1 gap-4 @sm:grid-cols-2">
            {sheets.length > 1 && (
              <SelectField
                label={t.sheet}
                hint={t.sheetHint}
                value={String(sheet)}
                options={sheets.map(({ name }, at) => ({ id: String(at), name }))}
                onChoose={(at) =>
                  setList({
                    sheet: Number(at),
                    layout: guessLayout(sheets[Number(at)]?.rows ?? []),
                  })
                }
              />
            )}
            <SelectField
              label={t.fair}
              value={fair}
              options={[{ id: '', name: t.noFair }, ...fairs]}
              onChoose={setFair}
            />
            <SelectField
              label={t.source}
              value={source}
              options={SOURCES.map((id) => ({ id, name: labels.value('source', `(${id})`) }))}
              onChoose={setSource}
            />
            <SelectField
              label={labels.work('owner')}
              value={owner}
              options={[{ id: '', name: nobody }, ...owners]}
              onChoose={setOwner}
            />
          </div>
        </Card>
        <ColumnsCard
          rows={input.rows}
          layout={layout}
          keepRest={keepRest}
          onLayout={(changed) => setList({ sheet, layout: changed })}
          onKeepRest={setKeepRest}
        />
      </div>
      <Card title={t.preview}>
        <div className="grid grid-cols-1 gap-5">
          {plan && !hasAll && <Notice>{t.partial}</Notice>}
          {error !== undefined && (
            <Notice tone="danger">{explainError(error, labels.language)}</Notice>
          )}
          {error === undefined && !plan && <Working label={t.comparing} done={progress} />}
          {plan && (
            <>
              <Preview plan={plan} input={input} />
              <Button
                size="lg"
                disabled={plan.added.length + plan.notes.size === 0}
                onClick={() => run(plan)}
              >
                {plan.added.length === 0 && plan.notes.size > 0
                  ? t.runNotes
                  : t.run(plan.added.length)}
              </Button>
            </>
          )}
        </div>
      </Card>
    </div>
  );
}
