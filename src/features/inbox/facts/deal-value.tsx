import type { ReactNode } from 'react';
import { formatMoney } from '@/domain/formats/money';
import type { PersonSummary } from '@/domain/people/summary';
import { valueOf } from '@/domain/pipeline/board';
import { agreedValue } from '@/domain/pipeline/deal';
import { models } from '@/domain/site/content/models';
import { useDocument } from '@/store/documents/use-document';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';

/** An amount, marked where a model's price stands in for an agreed value. */
export function Amount({ text, isEstimate }: { text: string; isEstimate: boolean }): ReactNode {
  const t = useMessages(listMessages);
  return (
    <span title={isEstimate ? t.estimate : undefined} className="whitespace-nowrap tabular-nums">
      {isEstimate && '≈ '}
      {text}
    </span>
  );
}

export function DealValue({ person }: { person: PersonSummary }): ReactNode {
  const value = valueOf(person, useDocument(models).items);
  if (value === undefined) return null;
  return <Amount text={formatMoney(value)} isEstimate={agreedValue(person) === undefined} />;
}
