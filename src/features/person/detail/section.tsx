import { clsx } from 'clsx';
import { type ReactNode, useId } from 'react';
import { Fold } from '@/ui/fold';

interface SectionProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, action, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="grid grid-cols-1 gap-2.5 border-t pt-3">
      <div className="flex items-center justify-between gap-3">
        <h3 id={id} className="text-sm font-semibold text-heading">
          {title}
        </h3>
        {action}
      </div>
      {children}
    </section>
  );
}

/** For what is rarely needed. */
export function FoldedSection({ title, children }: Omit<SectionProps, 'action'>): ReactNode {
  return (
    <section aria-label={title} className="border-t">
      <Fold title={title}>
        <div className="grid grid-cols-1 gap-3 pb-4">{children}</div>
      </Fold>
    </section>
  );
}

/** A longer value would wrap in half of a phone's width. So would an e-mail address, in the middle of a word. */
const FITS_A_COLUMN = 22;

/** Labelled values, in columns. The empty ones are left out. */
export function Facts({ facts }: { facts: { label: string; value: string }[] }): ReactNode {
  return (
    <dl className="grid grid-flow-dense grid-cols-2 gap-2 text-sm @md:grid-cols-3">
      {facts
        .filter(({ value }) => value)
        .map(({ label, value }, at) => (
          <div
            key={at}
            className={clsx(
              (value.length > FITS_A_COLUMN || value.includes('@')) && 'col-span-2',
              value.length > 2 * FITS_A_COLUMN && '@md:col-span-3',
            )}
          >
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="wrap-anywhere whitespace-pre-wrap text-heading">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
