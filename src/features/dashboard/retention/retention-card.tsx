import { useLocation } from '@tanstack/react-router';
import { type ReactNode, useCallback, useState } from 'react';
import { reasonOf } from '@/online/account-errors';
import { countRetention, saveRetention } from '@/online/retention';
import { useAnswer } from '@/online/use-answer';
import { useChange } from '@/online/use-change';
import { useTeam } from '@/store/account/signed-in';
import { Button } from '@/ui/button';
import { commonMessages } from '@/ui/common-messages';
import { confirm } from '@/ui/confirm';
import { SelectField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { FoldCard } from '../fold-card';
import { messages } from './messages';

const OFFERED = [3, 6, 12, 18, 24, 36, 60];

/** The card's place on the dashboard, for the checklist's link. */
export const RETENTION_ID = 'retention';

/** A time cannot be saved until the server has said how many people it takes. */
export function RetentionCard(): ReactNode {
  const t = useMessages(messages);
  const { retry } = useMessages(commonMessages);
  const language = useLanguage();
  const team = useTeam();
  const isLinked = useLocation({ select: ({ hash }) => hash === RETENTION_ID });
  const saved = team?.retention_months;
  const [picked, setPicked] = useState<number>();
  const months = picked ?? saved;
  const isChanged = months !== undefined && months !== saved;
  const count = useCallback(
    async () => (isChanged && months ? countRetention(months) : 0),
    [isChanged, months],
  );
  const { answer: due, error, reload } = useAnswer(count);
  const { busy, send } = useChange(async () => {});
  const nameOf = (time: number): string => (time === 0 ? t.always : t.months(time));

  async function save(): Promise<void> {
    if (months === undefined || due === undefined) return;
    const question = {
      title: t.question(due),
      description: t.consequence,
      confirmLabel: t.confirm,
    };
    if (due === 0 || (await confirm({ ...question, destructive: true })))
      await send(() => saveRetention(months));
  }

  if (!team) return null;
  const times = [...new Set([...OFFERED, saved || 12])].sort((a, b) => a - b);
  return (
    <div id={RETENTION_ID} className="scroll-mt-20">
      <FoldCard
        title={t.title}
        aside={saved === undefined ? t.undecided : nameOf(saved)}
        open={isLinked}
      >
        <div className="grid max-w-2xl grid-cols-1 gap-3 text-sm">
          <p className="text-muted">{t.description}</p>
          <div className="flex flex-wrap items-end gap-2">
            <SelectField
              label={t.label}
              value={String(months ?? '')}
              options={[
                ...(months === undefined ? [{ id: '', name: t.choose }] : []),
                ...[...times, 0].map((time) => ({ id: String(time), name: nameOf(time) })),
              ]}
              onChoose={(time) => setPicked(Number(time))}
              className="max-w-xs flex-1 basis-44"
            />
            <Button disabled={!isChanged || due === undefined || busy} onClick={save}>
              {t.save}
            </Button>
          </div>
          <div aria-live="polite" className="font-medium text-heading empty:hidden">
            {error ? (
              <Notice
                tone="warning"
                title={t.notCounted}
                action={
                  <Button variant="secondary" onClick={reload}>
                    {retry}
                  </Button>
                }
              >
                {reasonOf(error, language)}
              </Notice>
            ) : (
              isChanged && (months === 0 ? t.keepsAll : due === undefined ? t.counting : t.due(due))
            )}
          </div>
        </div>
      </FoldCard>
    </div>
  );
}
