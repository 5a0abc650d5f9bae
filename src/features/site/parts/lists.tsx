import { clsx } from 'clsx';
import { Check, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Feature } from '@/domain/site/content/site-fields';
import { ICONS, IconTile } from '@/ui/icon';

export function CheckList({ items }: { items: string[] }): ReactNode {
  return (
    <ul className="grid content-start gap-3">
      {items.map((item, index) => (
        <li key={index} className="flex gap-3">
          <Check aria-hidden className="mt-0.5 size-5 shrink-0 text-brand-strong" />
          <span className="min-w-0">{item}</span>
        </li>
      ))}
    </ul>
  );
}

export function NumberedList({ items }: { items: string[] }): ReactNode {
  return (
    <ol className="divide-y border-y">
      {items.map((item, index) => (
        <li key={index} className="flex items-center gap-4 py-4 text-heading">
          <span
            aria-hidden
            className="grid size-9 shrink-0 place-items-center rounded-full border-2 border-brand-strong text-sm font-bold text-brand-strong"
          >
            {index + 1}
          </span>
          <span className="min-w-0 font-medium">{item}</span>
        </li>
      ))}
    </ol>
  );
}

export function IconRow({
  icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li data-reveal className="reveal flex gap-4">
      <IconTile icon={icon} />
      <div className="min-w-0">
        <h3 className="text-lg/snug font-semibold tracking-tight text-heading">{title}</h3>
        <div className="mt-1 leading-relaxed text-muted">{children}</div>
      </div>
    </li>
  );
}

interface FeaturesProps {
  items: Feature[];
  className: string;
}

export function FeatureRows({ items, className }: FeaturesProps): ReactNode {
  return (
    <ul className={clsx('grid grid-cols-1 gap-x-10 gap-y-8', className)}>
      {items.map(({ id, icon, title, text }) => (
        <IconRow key={id} icon={ICONS[icon]} title={title}>
          {text}
        </IconRow>
      ))}
    </ul>
  );
}

export function FeatureCards({ items, className }: FeaturesProps): ReactNode {
  return (
    <ul className={clsx('grid grid-cols-1 gap-4 lg:gap-5', className)}>
      {items.map(({ id, icon, title, text }) => (
        <li
          key={id}
          data-reveal
          className="reveal rounded-3xl border bg-page p-6 shadow-card lg:p-8"
        >
          <IconTile icon={ICONS[icon]} large />
          <h3 className="mt-5 text-xl font-semibold tracking-tight text-heading lg:mt-10">
            {title}
          </h3>
          <p className="mt-2 leading-relaxed text-muted">{text}</p>
        </li>
      ))}
    </ul>
  );
}
