import { type ReactNode, useState } from 'react';
import { formatMoney } from '@/domain/formats/money';
import { formatMonth, monthsUpTo } from '@/domain/results/periods';
import { SPEND_KINDS } from '@/domain/results/spend';
import { idOf, payersAmong } from '@/domain/results/spend-sheet';
import { codeOf, reasonOf } from '@/online/account-errors';
import { NotLoaded } from '@/online/not-loaded';
import { saveSpend } from '@/online/spend';
import { useToday } from '@/store/use-today';
import { confirm } from '@/ui/confirm';
import { FormDialog } from '@/ui/form-dialog';
import { SelectField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { useLeaveGuard } from '@/ui/use-leave-guard';
import { AddLine } from './add-line';
import { messages } from './messages';
import { PasteBox } from './paste-box';
import { SpendRow } from './spend-row';
import { useSheet } from './use-sheet';

const MONTHS_OFFERED = 36;

/** Once the marks have been drawn. */
function showFirstProblem(): void {
  setTimeout(() =>
    document.querySelector<HTMLElement>('[role=dialog] [aria-invalid=true]')?.focus(),
  );
}

interface SpendDialogProps {
  /** The month that it opens on, as `YYYY-MM`. */
  month: string;
  onClose: () => void;
}

export function SpendDialog({ month: first, onClose }: SpendDialogProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const months = monthsUpTo(useToday(), MONTHS_OFFERED);
  const [month, setMonth] = useState(first);
  const [pasted, setPasted] = useState('');
  const [busy, setBusy] = useState(false);
  const [attempts, setAttempts] = useState(0);
  const sheet = useSheet(month);
  const { lines, rows, changes, bySource } = sheet;
  const isUnsaved = changes.length > 0 || pasted.trim() !== '';
  useLeaveGuard(isUnsaved);

  const mayDiscard = async (): Promise<boolean> =>
    !isUnsaved || confirm({ ...t.discard, destructive: true });
  const refuse = (description?: string, title = t.notSaved): void =>
    notify({ title, description, tone: 'danger' });

  async function showMonth(chosen: string): Promise<void> {
    if (changes.length > 0 && !(await mayDiscard())) return;
    sheet.clear();
    setMonth(chosen);
  }

  async function save(): Promise<void> {
    setAttempts(attempts + 1);
    if (pasted.trim()) return refuse(t.paste.pending);
    if (sheet.hasProblems) {
      showFirstProblem();
      return refuse(t.fixFirst);
    }
    if (changes.length === 0) return onClose();
    setBusy(true);
    try {
      await saveSpend(month, changes);
      notify({ title: t.saved });
      onClose();
    } catch (error) {
      const code = codeOf(error);
      if (code === 'spend_changed') {
        await sheet.reload();
        showFirstProblem();
        refuse(t.colleagueFirst);
      } else if (code === 'network') refuse(t.unconfirmedWhy, t.unconfirmed);
      else refuse(code === 'too_much_spend' ? t.tooMany : reasonOf(error, language));
    } finally {
      setBusy(false);
    }
  }

  const total = [...bySource.values()].reduce((sum, amount) => sum + amount, 0);
  const payers = payersAmong(lines ?? []);
  return (
    <FormDialog
      title={t.title}
      description={t.about}
      shape="wide"
      disabled={busy || !lines}
      onSubmit={save}
      onClose={async () => (await mayDiscard()) && onClose()}
    >
      <div className="flex flex-wrap items-end justify-between gap-3">
        <SelectField
          label={t.month}
          options={[...new Set([...months, first])].map((id) => ({
            id,
            name: formatMonth(id, language),
          }))}
          value={month}
          onChoose={showMonth}
        />
        {lines && bySource.size > 0 && (
          <p className="text-sm text-muted sm:text-right">
            {t.monthTotal}{' '}
            <span className="block font-heading text-2xl font-bold tracking-tight text-heading tabular-nums">
              {formatMoney(Math.round(total * 100) / 100)}
            </span>
          </p>
        )}
      </div>
      {lines ? (
        <fieldset disabled={busy} className="grid min-w-0 grid-cols-1 gap-4">
          <PasteBox
            key={month}
            month={month}
            lines={lines}
            text={pasted}
            onText={setPasted}
            onType={sheet.type}
          />
          {SPEND_KINDS.filter((kind) => rows.some(({ line }) => line.kind === kind)).map((kind) => (
            <section key={kind} aria-label={t.kinds[kind]}>
              <h3 className="font-semibold text-heading">{t.kinds[kind]}</h3>
              <p className="mb-2 text-xs text-muted">{t.kindsWhy[kind]}</p>
              <ul>
                {rows
                  .filter(({ line }) => line.kind === kind)
                  .map((row) => (
                    <SpendRow
                      key={idOf(row.line)}
                      row={row}
                      payers={payers}
                      attempts={attempts}
                      counted={kind === 'source' ? bySource.get(row.line.key) : undefined}
                      onType={(change) => sheet.type(row.line, change)}
                    />
                  ))}
              </ul>
            </section>
          ))}
          <AddLine lines={lines} onAdd={sheet.type} />
        </fieldset>
      ) : (
        <NotLoaded title={t.notLoaded} error={sheet.error} reload={sheet.reload} />
      )}
    </FormDialog>
  );
}
