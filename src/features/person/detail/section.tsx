import { type ReactNode, useId } from 'react';

interface SectionProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, action, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="grid grid-cols-1 gap-3 border-t pt-5">
      <div className="flex items-center justify-between gap-3">
        <h3 id={id} className="font-semibold text-heading">
          {title}
        </h3>
        {action}
      </div>
      {children}
    </section>
  );
}

/** Labelled values. The empty ones are left out. */
export function Facts({ facts }: { facts: { label: string; value: string }[] }): ReactNode {
  return (
    <dl className="grid grid-cols-1 gap-2 text-sm">
      {facts
        .filter(({ value }) => value)
        .map(({ label, value }, at) => (
          <div
            key={at}
            className="flex grid-cols-[minmax(0,2fr)_minmax(0,3fr)] flex-wrap justify-between gap-x-4 @sm:grid"
          >
            <dt className="min-w-0 text-muted">{label}</dt>
            <dd className="min-w-0 font-medium whitespace-pre-wrap text-heading">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
