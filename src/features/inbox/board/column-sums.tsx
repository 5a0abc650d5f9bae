import { type ReactNode, useMemo } from 'react';
import { LOCALES } from '@/domain/language';
import type { Labels } from '@/domain/people/labels';
import type { PersonSummary } from '@/domain/people/summary';
import { sumsOf } from '@/domain/pipeline/board';
import { models } from '@/domain/site/content/models';
import { useDocument } from '@/store/documents/use-document';
import { useMessages } from '@/ui/language';
import { Amount } from '../facts/deal-value';
import { boardMessages } from './messages';

interface ColumnSumsProps {
  people: readonly PersonSummary[];
  labels: Labels;
  now: string;
  onIdle: (() => void) | undefined;
}

/** `R$ 1,2 mi`. */
function roundMoney(reais: number, { language }: Labels): string {
  const compact = { notation: 'compact', maximumSignificantDigits: 3 } as const;
  return `R$ ${reais.toLocaleString(LOCALES[language], compact)}`;
}

/** What a stage's people are worth, and how many of them are idle. */
export function ColumnSums({ people, labels, now, onIdle }: ColumnSumsProps): ReactNode {
  const t = useMessages(boardMessages);
  const priced = useDocument(models).items;
  const { value, isEstimate, idle } = useMemo(
    () => sumsOf(people, priced, now),
    [people, priced, now],
  );
  return (
    <p className="flex h-7 items-center justify-between gap-1 text-xs text-body">
      <Amount
        text={value > 0 || people.length === 0 ? roundMoney(value, labels) : t.noValue}
        isEstimate={isEstimate}
      />{' '}
      {idle > 0 && onIdle && (
        <button
          type="button"
          onClick={onIdle}
          className="h-11 truncate font-semibold text-heading underline decoration-outline underline-offset-2 -outline-offset-4 hover:decoration-current pointer-fine:h-7"
        >
          {t.idle(idle)}
        </button>
      )}
    </p>
  );
}
