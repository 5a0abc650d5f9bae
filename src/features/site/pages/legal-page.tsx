import type { ReactNode } from 'react';
import type { LegalPageFields } from '@/domain/content/legal-pages';
import type { DocumentDefinition } from '@/domain/fields/document';
import { linesOf } from '@/domain/text';
import { useDocument } from '@/store/documents/use-document';
import { Hero } from '../parts/hero';
import { SampleMark } from '../parts/marks';
import { PageHead } from '../parts/page-head';
import { Section } from '../parts/section';

export function LegalPage({ text }: { text: DocumentDefinition<LegalPageFields> }): ReactNode {
  const page = useDocument(text);
  return (
    <>
      <PageHead title={page.title} description={page.subtitle} />
      <Hero title={page.title} subtitle={page.subtitle} />
      <Section className="grid grid-cols-1 gap-8">
        <SampleMark of={page} />
        {page.sections.map((section) => (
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
      </Section>
    </>
  );
}
