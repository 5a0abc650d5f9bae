import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { claims } from '@/domain/site/content/claims';
import { withFigures } from '@/domain/site/figures';
import { useDocument } from '@/store/documents/use-document';
import type { SectionProps } from '../page-context';
import { Heading, Section } from '../parts/section';

function structuredData(items: { question: string; answer: string }[]): string {
  const mainEntity = items.map(({ question, answer }) => ({
    '@type': 'Question',
    name: question,
    acceptedAnswer: { '@type': 'Answer', text: answer },
  }));
  // An answer must not be able to close the script element.
  return JSON.stringify({
    '@context': 'https://schema.org',
    '@type': 'FAQPage',
    mainEntity,
  }).replaceAll('<', '\\u003c');
}

export function FaqSection({ content }: SectionProps<'faq'>): ReactNode {
  const figures = useDocument(claims);
  const items = content.items.map((item) => ({
    ...item,
    answer: withFigures(item.answer, figures),
  }));
  return (
    <Section className="grid grid-cols-1 gap-x-16 gap-y-8 lg:grid-cols-[4fr_7fr]">
      <Heading of={content} />
      <div className="divide-y border-y">
        {items.map(({ id, question, answer }) => (
          // Sharing a name keeps one open at a time, with or without scripts.
          <details key={id} name="faq" className="group">
            <summary className="flex list-none items-center justify-between gap-5 py-5 text-lg/snug font-semibold tracking-tight text-heading [&::-webkit-details-marker]:hidden">
              <span className="min-w-0">{question}</span>
              <Plus
                aria-hidden
                className="size-9 shrink-0 rounded-full bg-brand-soft p-2 text-brand-strong transition group-open:rotate-45"
              />
            </summary>
            <p className="pb-6 leading-relaxed whitespace-pre-line text-muted sm:pr-14">{answer}</p>
          </details>
        ))}
      </div>
      <script
        type="application/ld+json"
        dangerouslySetInnerHTML={{ __html: structuredData(items) }}
      />
    </Section>
  );
}
