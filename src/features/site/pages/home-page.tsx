import type { ReactNode } from 'react';
import { claims } from '@/domain/content/claims';
import { heroes } from '@/domain/content/heroes';
import { homeIntro, modelsSection } from '@/domain/content/home-sections';
import { formatCount, shortMoney } from '@/domain/figures';
import { useDocument } from '@/store/documents/use-document';
import { ModelComparison } from '../model-comparison';
import { Figures } from '../parts/figures';
import { Hero, HeroPicture } from '../parts/hero';
import { PageHead } from '../parts/page-head';
import { AboutSection } from '../sections/about-section';
import { AwardsSection } from '../sections/awards-section';
import { BenefitsSection } from '../sections/benefits-section';
import { ContactSection } from '../sections/contact-section';
import { FaqSection } from '../sections/faq-section';
import { ModelsSection } from '../sections/models-section';
import { PartnersSection } from '../sections/partners-section';
import { ProductsStrip } from '../sections/products-strip';
import { SegmentsSection } from '../sections/segments-section';
import { StepsSection } from '../sections/steps-section';
import { TestimonialsSection } from '../sections/testimonials-section';
import { VideosSection } from '../sections/videos-section';

export function HomePage({ form }: { form: ReactNode }): ReactNode {
  const { title, subtitle, imageSrc } = useDocument(heroes.home);
  const intro = useDocument(homeIntro);
  const figures = useDocument(claims);
  const { comparisonTitle } = useDocument(modelsSection);
  return (
    <>
      <PageHead title={intro.eyebrow || title} description={subtitle} picture={imageSrc} />
      <Hero
        eyebrow={intro.eyebrow}
        title={title}
        subtitle={subtitle}
        actions={[
          [intro.button, '#contato'],
          [intro.secondButton, '#franquias'],
        ]}
        media={imageSrc && <HeroPicture src={imageSrc} />}
      >
        <Figures
          className="grid-cols-[auto_auto_auto] justify-between md:grid-cols-3"
          items={[
            [`+${formatCount(figures.awards)}`, 'prêmios'],
            [`+${formatCount(figures.franchisees)}`, 'franqueados'],
            [shortMoney(figures.monthlySales), 'em vendas por mês'],
          ]}
        />
      </Hero>
      <ProductsStrip />
      <ModelsSection>
        <h3 className="mt-14 mb-6 text-2xl font-bold tracking-tight text-heading lg:mt-20">
          {comparisonTitle}
        </h3>
        <ModelComparison />
      </ModelsSection>
      <BenefitsSection />
      <StepsSection />
      <SegmentsSection />
      <TestimonialsSection />
      <VideosSection />
      <AboutSection />
      <PartnersSection />
      <AwardsSection />
      <FaqSection />
      <ContactSection form={form} />
    </>
  );
}
