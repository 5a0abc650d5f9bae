import { clsx } from 'clsx';
import { type ReactNode, use } from 'react';
import { SectionContext } from '../page-context';
import { Picture } from './picture';
import { Section } from './section';

interface IllustratedSectionProps {
  picture: string;
  pictureFirst?: boolean;
  children: ReactNode;
}

/** A picture on one side and whatever it illustrates on the other. */
export function IllustratedSection({
  picture,
  pictureFirst,
  children,
}: IllustratedSectionProps): ReactNode {
  const { ground } = use(SectionContext);
  return (
    <Section
      className={clsx(
        'grid grid-cols-1 items-center gap-10 lg:gap-x-20',
        picture && 'md:grid-cols-2',
      )}
    >
      <div className="relative z-1 grid grid-cols-1 gap-8">{children}</div>
      {picture && (
        <div className={clsx('relative isolate', pictureFirst && 'md:order-first')}>
          <div
            className={clsx(
              'absolute -z-1',
              ground === 'ink' ? '-inset-1/4 glow' : 'inset-0 rounded-4xl bg-brand-soft',
            )}
          />
          <Picture src={picture} className="aspect-5/4 w-full rounded-4xl object-cover" />
        </div>
      )}
    </Section>
  );
}
