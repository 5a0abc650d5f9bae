import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

/** Below 16 px, Safari zooms the page when a control takes focus. */
const CONTROL =
  'min-h-11 w-full min-w-0 rounded-xl border border-outline bg-page px-3.5 py-2.5 text-[max(1rem,16px)] leading-normal text-heading placeholder:text-muted hover:border-brand-strong focus-visible:border-brand-strong focus-visible:outline-offset-0 disabled:opacity-60 aria-invalid:border-danger-strong aria-invalid:[--focus:var(--danger-strong)]';

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return <input className={clsx(CONTROL, className)} {...props} />;
}

export function Textarea({ className, ...props }: ComponentProps<'textarea'>): ReactNode {
  return <textarea rows={3} className={clsx(CONTROL, className)} {...props} />;
}

export function Select({ className, ...props }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={clsx('relative block min-w-0', className)}>
      <select className={clsx(CONTROL, 'appearance-none truncate pr-10')} {...props} />
      <ChevronDown
        aria-hidden
        className="pointer-events-none absolute top-1/2 right-3.5 size-4 -translate-y-1/2 text-muted"
      />
    </span>
  );
}

export type LabelledInput = Omit<ComponentProps<'input'>, 'type'> & { label: ReactNode };

export function Checkbox({ label, className, ...props }: LabelledInput): ReactNode {
  return (
    <label className={clsx('flex min-h-11 cursor-pointer items-center gap-3 text-sm', className)}>
      <input type="checkbox" className="size-5 shrink-0 accent-brand-strong" {...props} />
      <span>{label}</span>
    </label>
  );
}
