import { type ReactNode, useMemo, useRef, useState } from 'react';
import { guessLayout, type Layout, sheetDoubts } from '@/domain/import/columns';
import { type ImportChoices, lacksArrival } from '@/domain/import/imported-lead';
import type { Plan } from '@/domain/import/plan';
import type { Sheet } from '@/domain/import/sheets';
import { useTeam } from '@/store/account/signed-in';
import { useHoldUpdates } from '@/store/browser/activity';
import { importPlan } from '@/store/leads/imports';
import { useDownloaded } from '@/store/sync-status';
import { useToday } from '@/store/use-today';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DayField } from '@/ui/day-field';
import { explainError } from '@/ui/explain-error';
import { SelectField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { notify } from '@/ui/toast';
import { ColumnsCard } from './columns-card';
import { type DateAnswers, DateQuestions } from './date-questions';
import { BY_RULE, type Details, DetailsCard } from './details-card';
import { MatchLists } from './match-lists';
import { importMessages } from './messages';
import { Preview } from './preview';
import { useKnownNames, useMatches } from './use-matches';
import { usePlan } from './use-plan';
import { Working } from './working';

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
  const language = useLanguage();
  const known = useKnownNames();
  const [{ sheet, layout }, setList] = useState(() => firstList(sheets));
  const [keepRest, setKeepRest] = useState(true);
  const [chosen, setDetails] = useState<Details>({ source: 'import', fair: '', owner: '' });
  const hasRule = Boolean(useTeam()?.has_rule);
  // A colleague may turn the rule off after it was chosen.
  const details = chosen.owner === BY_RULE && !hasRule ? { ...chosen, owner: '' } : chosen;
  const [arrival, setArrival] = useState('');
  const today = useToday();
  const [answers, setAnswers] = useState<DateAnswers>({});
  const [failures, setFailures] = useState(0);
  const [saved, setSaved] = useState<number>();
  const started = useRef(false);
  const downloaded = useDownloaded();
  const hasAll = downloaded === 'all';
  const rows = useMemo(() => sheets[sheet]?.rows ?? [], [sheets, sheet]);
  const doubts = useMemo(() => sheetDoubts(rows, layout), [rows, layout]);
  const monthFirst = (doubts.order ? answers.monthFirst : undefined) ?? doubts.monthFirst;
  const matching = useMatches(rows, layout, known.members);
  const [{ matches }, { fair }, { year }] = [matching, details, answers];
  const input = useMemo(() => {
    const { models, fairs } = known;
    const choices = { keepRest, fair, monthFirst, year, ...matches };
    // The last two only make it plan again.
    return { rows, layout, ...choices, models, fairs, failures, hasAll };
  }, [rows, layout, keepRest, fair, monthFirst, year, matches, known, failures, hasAll]);
  const { progress, error, ...planning } = usePlan(input);
  // Until that is known, a plan could come with a false warning, and be replaced under a tap.
  const plan = downloaded && planning.plan;
  const undated = plan ? plan.added.filter(lacksArrival).length : 0;
  const awaitsArrival = undated > 0 && (!arrival || arrival > today);
  useHoldUpdates(true);

  async function run(planned: Plan): Promise<void> {
    if (started.current) return;
    started.current = true;
    const name = sheets.length > 1 ? `${file} (${sheets[sheet]?.name})` : file;
    const choices: ImportChoices = {
      file: name,
      noteHeading: t.noteHeading(name),
      arrival,
      source: details.source,
      fair: known.fairs.find(({ id }) => id === fair),
      owner:
        details.owner === BY_RULE ? BY_RULE : known.members.find(({ id }) => id === details.owner),
    };
    try {
      await importPlan(planned, choices, setSaved);
      onDone(planned.added.length);
    } catch (cause) {
      const description = `${explainError(cause, language)} ${t.failedWhy}`;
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
        <DetailsCard
          details={details}
          layout={layout}
          known={known}
          hasRule={hasRule}
          onChange={setDetails}
        >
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
        </DetailsCard>
        <ColumnsCard
          rows={rows}
          layout={layout}
          keepRest={keepRest}
          onLayout={(changed) => setList({ sheet, layout: changed })}
          onKeepRest={setKeepRest}
        />
      </div>
      <Card title={t.preview}>
        <div className="grid grid-cols-1 gap-5">
          {!layout.targets.includes('name') && (
            <Notice tone="warning" title={t.noName}>
              {t.noNameWhy}
            </Notice>
          )}
          <DateQuestions doubts={doubts} answers={{ monthFirst, year }} onChange={setAnswers} />
          <MatchLists matching={matching} members={known.members} />
          {plan && !hasAll && <Notice>{t.partial}</Notice>}
          {error !== undefined && <Notice tone="danger">{explainError(error, language)}</Notice>}
          {error === undefined && !plan && <Working label={t.comparing} done={progress} />}
          {plan && (
            <>
              <Preview plan={plan} input={input} byRule={details.owner === BY_RULE} />
              {undated > 0 && (
                <DayField
                  required
                  label={t.arrival(undated)}
                  hint={t.arrivalHint}
                  error={arrival > today ? t.arrivalAhead : undefined}
                  value={arrival}
                  onChange={setArrival}
                />
              )}
              {plan.isUnmatched && <Notice tone="warning">{t.matchFirst}</Notice>}
              <Button
                size="lg"
                disabled={
                  plan.isUnmatched ||
                  awaitsArrival ||
                  plan.added.length + plan.notes.size + plan.optOuts.size === 0
                }
                onClick={() => run(plan)}
              >
                {plan.added.length === 0 && plan.optOuts.size > 0
                  ? t.runOptOuts
                  : plan.added.length === 0 && plan.notes.size > 0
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
