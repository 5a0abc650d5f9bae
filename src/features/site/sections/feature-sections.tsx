import type { ReactNode } from 'react';
import { linesOf } from '@/domain/formats/words';
import type { SectionProps } from '../page-context';
import { ActionLink } from '../parts/hero';
import { IllustratedSection } from '../parts/illustrated-section';
import { FeatureCards, FeatureRows, NumberedList } from '../parts/lists';
import { Heading, Section } from '../parts/section';

const ROW_OF_CARDS = 'mt-10 md:grid-cols-3 lg:mt-14';

export function AdvantagesSection({ content }: SectionProps<'advantages'>): ReactNode {
  return (
    <Section>
      <Heading of={{ eyebrow: content.advantagesEyebrow, title: content.advantagesTitle }} />
      <FeatureCards items={content.advantages} className={ROW_OF_CARDS} />
    </Section>
  );
}

export function EventBenefits({ content }: SectionProps<'eventBenefits'>): ReactNode {
  return (
    <Section>
      <Heading of={{ title: content.benefitsTitle }} centred />
      <FeatureCards items={content.benefits} className={ROW_OF_CARDS} />
    </Section>
  );
}

export function SegmentBenefits({ content }: SectionProps<'segmentBenefits'>): ReactNode {
  return (
    <Section className="grid grid-cols-1 gap-x-16 gap-y-10 lg:grid-cols-[4fr_7fr]">
      <Heading of={{ eyebrow: content.benefitsEyebrow, title: content.benefitsTitle }} />
      <FeatureCards items={content.benefits} className="sm:grid-cols-2" />
    </Section>
  );
}

export function HighlightSection({ content, page }: SectionProps<'highlight'>): ReactNode {
  return (
    <IllustratedSection picture={content.image}>
      <Heading of={content} />
      <FeatureRows items={content.items} className="gap-y-6" />
      <div className="grid sm:justify-start">
        <ActionLink to={[content.button, page.event ? '#agendamento' : '#contato']} />
      </div>
    </IllustratedSection>
  );
}

export function TrainingSection({ content }: SectionProps<'training'>): ReactNode {
  return (
    <IllustratedSection picture={content.trainingImage} pictureFirst>
      <Heading of={{ eyebrow: content.trainingEyebrow, title: content.trainingTitle }} />
      <NumberedList items={linesOf(content.training)} />
    </IllustratedSection>
  );
}
