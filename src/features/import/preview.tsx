import { clsx } from 'clsx';
import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { writeCsv } from '@/domain/export/write-csv';
import { formatDateTime } from '@/domain/formats/time';
import { describeProblem } from '@/domain/import/causes';
import { type Outcome, OUTCOMES, type Plan, type PlanInput } from '@/domain/import/plan';
import { Button } from '@/ui/button';
import { download } from '@/ui/download';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { TONES } from '@/ui/tones';
import { importMessages } from './messages';

const PEOPLE_SHOWN = 3;
const PROBLEMS_SHOWN = 10;

function Problems({ plan: { problems }, input }: PreviewProps): ReactNode {
  const t = useMessages(importMessages);
  const language = useLanguage();
  const save = (): void => {
    const { rows, layout } = input;
    const titles = layout.targets.map((_, at) => layout.titles[at] || t.column(at + 1));
    const lines = problems.map((problem) => [
      String(problem.row),
      describeProblem(problem, language),
      ...(rows[problem.row - 1] ?? []),
    ]);
    download(
      writeCsv([t.problemTitles.row, t.problemTitles.cause, ...titles], lines),
      t.problemFile,
    );
  };
  return (
    <div className="grid grid-cols-1 justify-items-start gap-3">
      <ul className="grid grid-cols-1 gap-1.5">
        {problems.slice(0, PROBLEMS_SHOWN).map((problem) => (
          <li key={problem.row}>
            <b className="text-heading">{t.row(problem.row)}:</b>{' '}
            {describeProblem(problem, language)}
          </li>
        ))}
        {problems.length > PROBLEMS_SHOWN && <li>…</li>}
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
}

/** What would become of each row, before anything is stored. */
export function Preview({ plan, input }: PreviewProps): ReactNode {
  const t = useMessages(importMessages);
  const language = useLanguage();
  const { counts, added, problems } = plan;
  const looks: Partial<Record<Outcome, [tone: string, fate: string]>> = {
    fresh: [TONES.success, t.added],
    elsewhere: [TONES.info, t.joined],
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
      {problems.length > 0 && <Problems plan={plan} input={input} />}
      {plan.monthFirst && <Notice>{t.monthFirst}</Notice>}
      {added.length > 0 && (
        <div>
          <h3 className="font-semibold text-heading">{t.firstAdded}</h3>
          <ul className="divide-y">
            {added.slice(0, PEOPLE_SHOWN).map(({ name, data, at }, place) => (
              <li key={place} className="py-2 text-muted">
                <span className="block font-medium text-heading">{name}</span>
                {[data.phone, data.email, data.city, data.state, at && formatDateTime(at, language)]
                  .filter(Boolean)
                  .join(' · ')}
              </li>
            ))}
          </ul>
          <p className="mt-2 text-muted">
            {t.consents(added.filter(({ consent }) => consent).length)} {t.quiet}
          </p>
        </div>
      )}
    </div>
  );
}
