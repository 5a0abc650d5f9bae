import { Link } from '@tanstack/react-router';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { segmentPath, segments } from '@/domain/site/content/segments';
import { notHidden } from '@/domain/site/content/site-fields';
import { useDocument } from '@/store/documents/use-document';
import { ICONS, IconTile } from '@/ui/icon';
import type { SectionProps } from '../page-context';
import { IllustratedSection } from '../parts/illustrated-section';
import { Heading } from '../parts/section';

export function SegmentsSection({ content }: SectionProps<'segments'>): ReactNode {
  return (
    <IllustratedSection picture={content.image} pictureFirst>
      <Heading of={content} />
      <ul className="divide-y border-y">
        {notHidden(useDocument(segments).items).map((segment) => (
          <li key={segment.id}>
            <Link
              to={segmentPath(segment)}
              className="group flex items-center gap-4 py-3 text-lg font-semibold tracking-tight text-heading"
            >
              <IconTile icon={ICONS[segment.icon]} />
              {segment.name}
              <ArrowRight
                aria-hidden
                className="mr-1 ml-auto size-5 shrink-0 text-brand-strong transition group-hover:translate-x-1"
              />
            </Link>
          </li>
        ))}
      </ul>
    </IllustratedSection>
  );
}
