import type { ReactNode } from 'react';
import { linesOf } from '@/domain/formats/words';
import { SectionContext, type SectionProps } from '../page-context';
import { CompanyDetails } from '../parts/company-details';
import { Hero } from '../parts/hero';
import { SampleMark } from '../parts/marks';
import { Section } from '../parts/section';

export function LegalText({ content }: SectionProps<'legal'>): ReactNode {
  return (
    <>
      <Hero title={content.title} subtitle={content.subtitle} />
      <SectionContext value={{ id: 'text', ground: 'page' }}>
        <Section className="grid grid-cols-1 gap-8">
          <SampleMark of={content} />
          {content.sections.map((section) => (
            <div
              key={section.id}
              className="grid grid-cols-1 gap-x-16 gap-y-3 border-t pt-8 md:grid-cols-[4fr_7fr]"
            >
              <h2 className="text-2xl font-bold tracking-tight text-heading">{section.title}</h2>
              <div className="grid grid-cols-1 gap-4 text-lg/relaxed">
                {linesOf(section.text).map((paragraph, index) => (
                  <p key={index}>{paragraph}</p>
                ))}
              </div>
            </div>
          ))}
          <CompanyDetails className="border-t pt-8 text-lg/relaxed" />
        </Section>
      </SectionContext>
    </>
  );
}
