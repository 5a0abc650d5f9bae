import type { ReactNode } from 'react';
import type { Difference } from '@/domain/site/fields/differences';
import { useMessages } from '@/ui/language';
import { Thumbnail } from '../media/thumbnail';
import { messages } from './messages';

interface DifferenceListProps {
  differences: Difference[];
  /** What to call each side. */
  after: string;
  before: string;
}

export function DifferenceList({ differences, ...sides }: DifferenceListProps): ReactNode {
  const { empty } = useMessages(messages);
  const side = (label: string, kind: Difference['kind'], text: string, look: string): ReactNode => (
    <dd className={`rounded-lg px-3 py-2 whitespace-pre-line ${look}`}>
      <span className="block text-xs font-semibold text-muted">{label}</span>
      {kind === 'color' && text && (
        <span
          className="mr-2 inline-block size-5 rounded-md border align-middle"
          style={{ background: text }}
        />
      )}
      {kind === 'image' && text ? (
        <Thumbnail url={text} alt={label} className="mt-1 h-28 rounded-lg" />
      ) : (
        text || empty
      )}
    </dd>
  );
  return (
    <dl className="mt-2 grid grid-cols-1 gap-4 text-sm">
      {differences.map(({ path, label, kind, before, after }) => (
        <div key={path} className="grid grid-cols-1 gap-1">
          <dt className="font-medium text-heading">{label}</dt>
          {side(sides.after, kind, after, 'bg-brand-soft')}
          {side(sides.before, kind, before, 'border')}
        </div>
      ))}
    </dl>
  );
}
