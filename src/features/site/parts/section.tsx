import { clsx } from 'clsx';
import { type ReactNode, use } from 'react';
import { SectionContext } from '../page-context';
import { TwoTone } from './two-tone';

const GROUNDS = {
  page: '',
  surface: 'bg-surface',
  soft: 'bg-brand-soft',
  ink: 'on-ink bg-ink',
  /** A dark background that keeps the normal text colours, for a section that holds a light card. */
  backdrop: 'bg-ink',
};

interface SectionProps {
  /** Lays out the content, which is as wide as the page's column. */
  className?: string;
  children: ReactNode;
}

/** Its ground and its anchor follow from its place on the page. */
export function Section({ className, children }: SectionProps): ReactNode {
  const { ground, anchor } = use(SectionContext);
  return (
    <section id={anchor} className={clsx('overflow-clip py-16 md:py-20 lg:py-28', GROUNDS[ground])}>
      <div className={clsx('shell', className)}>{children}</div>
    </section>
  );
}

interface HeadingProps {
  of: { eyebrow?: string; title: string; subtitle?: string };
  centred?: boolean;
}

export function Heading({ of: { eyebrow, title, subtitle }, centred }: HeadingProps): ReactNode {
  return (
    <div data-reveal className={clsx('reveal max-w-3xl', centred && 'mx-auto text-center')}>
      {eyebrow && <p className="mb-4 eyebrow text-brand-strong">{eyebrow}</p>}
      <h2 className="text-title text-heading">
        <TwoTone text={title} />
      </h2>
      {subtitle && (
        <p className="mt-4 inline-block max-w-2xl leading-relaxed text-pretty whitespace-pre-line text-muted sm:mt-5 sm:text-lg/relaxed">
          {subtitle}
        </p>
      )}
    </div>
  );
}
