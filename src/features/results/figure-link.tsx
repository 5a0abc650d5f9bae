import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { InboxSearch } from '@/domain/pipeline/inbox-search';
import { type Figure, figureName, writeFigure } from '@/domain/results/figures';
import { useTeam } from '@/store/account/signed-in';
import { useLabels } from '@/store/leads/use-labels';
import { useHoldsPeople } from './use-counted';

const BOX = 'inline-block min-h-6 min-w-6 content-center tabular-nums pointer-coarse:min-h-11';

interface CountProps {
  /** How many people it opens. */
  people: number;
  className?: string;
  /** What shows in place of that number. */
  children?: ReactNode;
}

/** A number that opens its people in the inbox, for whoever may see them. `name` says who they are. */
export function PeopleLink(props: CountProps & { search: InboxSearch; name: string }): ReactNode {
  const { people, search, name, className, children } = props;
  const labels = useLabels();
  const shown = children ?? labels.count(people);
  if (!useHoldsPeople() || people === 0)
    return <span className={clsx(BOX, people === 0 && 'text-muted', className)}>{shown}</span>;
  return (
    <Link
      to="/admin/leads"
      search={search}
      title={name}
      aria-label={`${typeof shown === 'string' ? shown : labels.count(people)} · ${name}`}
      className={clsx(
        BOX,
        'rounded-sm underline decoration-outline/50 decoration-1 underline-offset-4 hover:text-brand-strong hover:decoration-current',
        className,
      )}
    >
      {shown}
    </Link>
  );
}

export function FigureLink({ figure, ...props }: CountProps & { figure: Figure }): ReactNode {
  const text = writeFigure(figure);
  const name = figureName(text, useLabels(), useTeam()?.members ?? []);
  return <PeopleLink {...props} search={{ figure: text }} name={name} />;
}
