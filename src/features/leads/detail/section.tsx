import { type ReactNode, useId } from 'react';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="grid grid-cols-1 gap-3 border-t pt-5">
      <h3 id={id} className="font-semibold text-heading">
        {title}
      </h3>
      {children}
    </section>
  );
}

/** Labelled values. The empty ones are left out. */
export function Facts({ facts }: { facts: { label: string; value: string }[] }): ReactNode {
  return (
    <dl className="grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)] gap-x-4 gap-y-2 text-sm">
      {facts
        .filter(({ value }) => value)
        .map(({ label, value }, at) => (
          <div key={at} className="contents">
            <dt className="text-muted">{label}</dt>
            <dd className="font-medium whitespace-pre-wrap text-heading">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
