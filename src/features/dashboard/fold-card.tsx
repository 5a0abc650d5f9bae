import { type ReactNode, useId } from 'react';
import { Fold } from '@/ui/fold';
import { useIsWiderThan } from '@/ui/use-width';

interface FoldCardProps {
  title: string;
  /** Beside the title, so it is seen while the card is closed. */
  aside?: ReactNode;
  /** Without it, the card starts open at a desk and closed on a smaller screen. */
  open?: boolean;
  children: ReactNode;
}

/** A card that takes one line until it is wanted. */
export function FoldCard({ title, aside, open, children }: FoldCardProps): ReactNode {
  const id = useId();
  const atDesk = useIsWiderThan('1023px');
  const heading = (
    <>
      <h2 id={id} className="mr-auto py-2 text-base tracking-tight">
        {title}
      </h2>
      {aside && <span className="shrink-0 font-normal text-muted">{aside}</span>}
    </>
  );
  return (
    <section
      aria-labelledby={id}
      className="min-w-0 rounded-2xl border bg-page px-4 py-1 shadow-card sm:px-5"
    >
      <Fold title={heading} needed={open ?? atDesk} className="open:pb-3">
        {children}
      </Fold>
    </section>
  );
}
