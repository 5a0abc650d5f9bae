import type { ReactNode } from 'react';
import { pt } from '@/domain/language';
import { claims } from '@/domain/site/content/claims';
import { captions } from '@/domain/site/content/wording';
import { formatCount } from '@/domain/site/figures';
import { useDocument } from '@/store/documents/use-document';
import type { SectionProps } from '../page-context';
import { Figures } from '../parts/figures';
import { Heading, Section } from '../parts/section';
import { Video } from '../parts/video';

export function AboutSection({ content }: SectionProps<'about'>): ReactNode {
  const { years, properties } = useDocument(claims);
  const t = useDocument(captions);
  return (
    <Section className="grid grid-cols-1 items-center gap-10 lg:grid-cols-[5fr_6fr] lg:gap-16">
      <div>
        <Heading of={content} />
        <Figures
          className="mt-8 grid-cols-2 border-t pt-8"
          items={[
            [pt(years, '# ano', '# anos'), t.years],
            [`+${formatCount(properties)}`, t.properties],
          ]}
        />
      </div>
      <Video url={content.videoUrl} title={content.title} cover={content.image} />
    </Section>
  );
}
