import { clsx } from 'clsx';
import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { writeCsv } from '@/domain/export/write-csv';
import { describeLeftOut } from '@/domain/import/causes';
import {
  type LeftOut,
  type Outcome,
  OUTCOMES,
  type Plan,
  type PlanInput,
} from '@/domain/import/plan';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { Button } from '@/ui/button';
import { download } from '@/ui/download';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { TONES } from '@/ui/tones';
import { AddedRows } from './added-rows';
import { importMessages } from './messages';

const LEFT_OUT_SHOWN = 10;

/** The rows that add no lead. Those with a problem or another stage come first, because the admin can act on them. */
function LeftOutRows({ plan: { leftOut }, input }: Omit<PreviewProps, 'byRule'>): ReactNode {
  const t = useMessages(importMessages);
  const language = useLanguage();
  const placeOf = (left: LeftOut): number =>
    'stages' in left ? 1 : ['known', 'repeated', 'erased'].includes(left.cause) ? 2 : 0;
  const listed = leftOut.toSorted((a, b) => placeOf(a) - placeOf(b));
  const save = (): void => {
    const { rows, layout } = input;
    const titles = layout.targets.map((_, at) => layout.titles[at] || t.column(at + 1));
    const lines = listed.map((left) => [
      String(left.row),
      describeLeftOut(left, language),
      ...(rows[left.row - 1] ?? []),
    ]);
    download(
      writeCsv([t.leftOutTitles.row, t.leftOutTitles.cause, ...titles], lines),
      t.leftOutFile,
    );
  };
  return (
    <div className="grid grid-cols-1 justify-items-start gap-3">
      <ul className="grid grid-cols-1 gap-1.5">
        {listed.slice(0, LEFT_OUT_SHOWN).map((left) => (
          <li key={left.row}>
            <b className="text-heading">{t.row(left.row)}:</b> {describeLeftOut(left, language)}
          </li>
        ))}
        {listed.length > LEFT_OUT_SHOWN && <li>…</li>}
      </ul>
      <Button variant="secondary" icon={FileDown} onClick={save}>
        {t.download}
      </Button>
    </div>
  );
}

interface PreviewProps {
  plan: Plan;
  input: PlanInput;
  byRule: boolean;
}

/** What would become of each row, before anything is stored. */
export function Preview({ plan, input, byRule }: PreviewProps): ReactNode {
  const t = useMessages(importMessages);
  const { counts, added, notes, leftOut, otherStages, proposals } = plan;
  const names = otherStages
    .slice(0, LEFT_OUT_SHOWN)
    .map(({ name, phone, email }) => name || email || phone);
  const optOuts = plan.optOuts.size + added.filter(({ deal }) => isOptedOut(deal)).length;
  const hasKnown = counts.known + counts.tablets + counts.elsewhere > 0;
  const looks: Partial<Record<Outcome, [tone: string, fate: string]>> = {
    fresh: [TONES.success, t.added],
    elsewhere: [TONES.info, t.joined],
    repeated: [TONES.neutral, t.merged],
    problem: [TONES.warning, t.left],
  };
  return (
    <div className="grid grid-cols-1 gap-5 text-sm">
      <ul className="grid gap-1.5">
        {OUTCOMES.filter((outcome) => counts[outcome] > 0 || outcome === 'fresh').map((outcome) => {
          const [tone, fate] = (counts[outcome] > 0 && looks[outcome]) || [TONES.neutral, t.left];
          return (
            <li
              key={outcome}
              className={clsx(
                'flex flex-wrap items-baseline justify-between gap-x-4 rounded-xl px-4 py-2.5',
                tone,
              )}
            >
              <b className="text-base">{t.outcomes[outcome](counts[outcome])}</b>{' '}
              {counts[outcome] > 0 && fate}
            </li>
          );
        })}
      </ul>
      {hasKnown && (
        <Notice>
          {t.knownStay} {notes.size > 0 && t.notesToKnown(notes.size)}
        </Notice>
      )}
      {optOuts > 0 && (
        <Notice tone="warning" title={t.optOuts(optOuts)}>
          {t.optOutsWhy}
        </Notice>
      )}
      {names.length > 0 && (
        <Notice tone="warning" title={t.otherStages(otherStages.length)}>
          {t.otherStagesWhy(names.join(', '))}
          {otherStages.length > names.length ? '…' : '.'}{' '}
          {proposals.size > 0 && t.proposals(proposals.size)}
        </Notice>
      )}
      {leftOut.length > 0 && <LeftOutRows plan={plan} input={input} />}
      {added.length > 0 && !plan.isUnmatched && <AddedRows added={added} byRule={byRule} />}
    </div>
  );
}
