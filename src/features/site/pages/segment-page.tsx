import type { ReactNode } from 'react';
import { segmentPages } from '@/domain/content/segment-pages';
import type { Segment } from '@/domain/content/segments';
import { formatCount, formatMonths, shortMoney } from '@/domain/figures';
import { useDocument } from '@/store/documents/use-document';
import { Figures } from '../parts/figures';
import { Hero, HeroPicture } from '../parts/hero';
import { FeatureCards } from '../parts/lists';
import { EstimateNote } from '../parts/marks';
import { PageHead } from '../parts/page-head';
import { Heading, Section } from '../parts/section';
import { ContactSection } from '../sections/contact-section';
import { FaqSection } from '../sections/faq-section';
import { ModelsSection } from '../sections/models-section';
import { StepsSection } from '../sections/steps-section';

export function SegmentPage({ segment, form }: { segment: Segment; form: ReactNode }): ReactNode {
  const page = useDocument(segmentPages[segment.id]);
  return (
    <>
      <PageHead
        title={`Franquia para ${segment.name.toLowerCase()}`}
        description={page.subtitle}
        picture={page.image}
      />
      <Hero
        eyebrow={page.eyebrow}
        title={page.title}
        subtitle={page.subtitle}
        actions={[
          [page.button, '#contato'],
          [page.secondButton, '#beneficios'],
        ]}
        media={page.image && <HeroPicture src={page.image} />}
      >
        <Figures
          className="grid-cols-2 md:grid-cols-4"
          items={[
            [`+${formatCount(segment.partners)}`, 'parceiros'],
            [`${segment.satisfaction}%`, 'de satisfação'],
            [shortMoney(segment.revenue).replace(/\smil$/, 'k'), 'de faturamento médio'],
            [formatMonths(segment.roiMonths), 'para o retorno'],
          ]}
        />
        <EstimateNote className="mt-8" />
      </Hero>
      <Section
        id="beneficios"
        ground="surface"
        className="grid grid-cols-1 gap-x-16 gap-y-10 lg:grid-cols-[4fr_7fr]"
      >
        <Heading of={{ eyebrow: 'Benefícios', title: page.benefitsTitle }} />
        <FeatureCards items={page.benefits} className="sm:grid-cols-2" />
      </Section>
      <ModelsSection />
      <StepsSection ground="ink" />
      <FaqSection />
      <ContactSection form={form} />
    </>
  );
}
