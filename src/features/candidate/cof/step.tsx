import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';

interface StepProps {
  number: number;
  /** The number of the step that is due. */
  current: number;
  title: string;
  children?: ReactNode;
}

export function Step({ number, current, title, children }: StepProps): ReactNode {
  const [isDone, isCurrent] = [number < current, number === current];
  const heading = useRef<HTMLHeadingElement>(null);
  const wasCurrent = useRef(isCurrent);
  // The button that ended the step before is gone, and the focus with it.
  useEffect(() => {
    if (isCurrent && !wasCurrent.current) heading.current?.focus();
    wasCurrent.current = isCurrent;
  }, [isCurrent]);
  return (
    <li
      aria-current={isCurrent ? 'step' : undefined}
      className="grid grid-cols-1 gap-3 py-4 last:pb-0"
    >
      <div className="flex items-center gap-3">
        <span
          aria-hidden
          className={clsx(
            'grid size-7 shrink-0 place-items-center rounded-full text-sm font-semibold',
            isDone && 'bg-success-soft text-success-strong',
            isCurrent && 'bg-brand-strong text-page',
            number > current && 'border text-muted',
          )}
        >
          {isDone ? <Check className="size-4" /> : number}
        </span>
        <h3
          ref={heading}
          tabIndex={-1}
          className={clsx('font-semibold outline-none', isCurrent ? 'text-heading' : 'text-muted')}
        >
          {title}
          {isDone && <span className="sr-only"> (feito)</span>}
        </h3>
      </div>
      {children && <div className="grid grid-cols-1 gap-3 text-sm sm:pl-10">{children}</div>}
    </li>
  );
}
