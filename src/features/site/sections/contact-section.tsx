import type { ReactNode } from 'react';
import { contactSection } from '@/domain/content/home-sections';
import { useDocument } from '@/store/documents/use-document';
import { FormCard } from '../parts/form-card';
import { NumberedList } from '../parts/lists';
import { Heading, Section } from '../parts/section';

/** On a phone the form comes straight after the heading, because buttons all over the site lead to it. */
export function ContactSection({
  form,
  children,
}: {
  form: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const content = useDocument(contactSection);
  return (
    <Section
      id="contato"
      ground="backdrop"
      className="relative isolate grid grid-cols-1 items-start gap-x-16 gap-y-10 lg:grid-cols-[5fr_7fr] lg:grid-rows-[auto_1fr]"
    >
      <div className="absolute -inset-y-1/4 -right-1/4 left-1/6 -z-1 glow" />
      <div className="on-ink">
        <Heading of={content} />
        {children}
      </div>
      <div className="min-w-0 lg:row-span-2">
        <FormCard>{form}</FormCard>
      </div>
      <div className="on-ink">
        <NumberedList items={content.items.map(({ text }) => text)} />
      </div>
    </Section>
  );
}
