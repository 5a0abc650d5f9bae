import type { ComponentType } from 'react';
import type { SectionName } from '@/domain/site/pages/section-types';
import type { SectionProps } from '../page-context';
import { AboutSection } from './about-section';
import { AwardsSection } from './awards-section';
import { BenefitsSection } from './benefits-section';
import { BookingSection } from './booking-section';
import { ContactSection } from './contact-section';
import { EventDetails, EventStand } from './event-details';
import { FaqSection } from './faq-section';
import {
  AdvantagesSection,
  EventBenefits,
  HighlightSection,
  SegmentBenefits,
  TrainingSection,
} from './feature-sections';
import { FinanceSection } from './finance-section';
import { LegalText } from './legal-text';
import { ComparisonSection, ModelsCompared, ModelsSection } from './models-section';
import { EventHero, HomeHero, ModelHero, SegmentHero } from './openings';
import { PartnersSection } from './partners-section';
import { ProductsStrip } from './products-strip';
import { SegmentsSection } from './segments-section';
import { StepsSection } from './steps-section';
import { TestimonialsSection } from './testimonials-section';
import { VideosSection } from './videos-section';

export const COMPONENTS: { [Name in SectionName]: ComponentType<SectionProps<Name>> } = {
  homeHero: HomeHero,
  modelHero: ModelHero,
  segmentHero: SegmentHero,
  eventHero: EventHero,
  legal: LegalText,
  products: ProductsStrip,
  modelsCompared: ModelsCompared,
  models: ModelsSection,
  comparison: ComparisonSection,
  benefits: BenefitsSection,
  segmentBenefits: SegmentBenefits,
  advantages: AdvantagesSection,
  finance: FinanceSection,
  highlight: HighlightSection,
  training: TrainingSection,
  steps: StepsSection,
  segments: SegmentsSection,
  testimonials: TestimonialsSection,
  videos: VideosSection,
  about: AboutSection,
  partners: PartnersSection,
  awards: AwardsSection,
  faq: FaqSection,
  contact: ContactSection,
  eventDetails: EventDetails,
  eventStand: EventStand,
  eventBenefits: EventBenefits,
  booking: BookingSection,
};
