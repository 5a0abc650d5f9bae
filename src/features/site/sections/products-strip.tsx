import { type ReactNode, use } from 'react';
import { ICONS } from '@/ui/icon';
import { SectionContext, type SectionProps } from '../page-context';

export function ProductsStrip({ content }: SectionProps<'products'>): ReactNode {
  const { title, items } = content;
  return (
    <section id={use(SectionContext).anchor} className="bg-brand-soft py-7">
      <div className="shell flex items-center justify-between gap-x-8 gap-y-4 max-xl:flex-col max-xl:items-start">
        <h2 className="eyebrow text-brand-strong">{title}</h2>
        <ul className="flex flex-wrap gap-2">
          {items.map(({ id, name, icon }) => {
            const Icon = ICONS[icon];
            return (
              <li
                key={id}
                className="flex items-center gap-2 rounded-full bg-page px-3.5 py-2 text-sm font-semibold tracking-tight text-heading lg:text-base"
              >
                <Icon aria-hidden className="size-5 shrink-0 text-brand-strong" />
                {name}
              </li>
            );
          })}
        </ul>
      </div>
    </section>
  );
}
