import { ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { heroes } from '@/domain/site/content/heroes';
import type { FranchiseModel } from '@/domain/site/content/models';
import { menuWording, modelWording, withModel } from '@/domain/site/content/wording';
import { ownDocument } from '@/domain/site/pages/page-documents';
import { useDocument } from '@/store/documents/use-document';
import type { SectionProps } from '../page-context';
import { FormCard } from '../parts/form-card';
import { NumberedList } from '../parts/lists';
import { Picture } from '../parts/picture';
import { Heading, Section } from '../parts/section';

/** The model cards lead straight to the form, so it says which model this is and where the rest is. */
function ModelReminder({ model, picture }: { model: FranchiseModel; picture: string }): ReactNode {
  return (
    <a
      href="#conteudo"
      className="mt-8 flex items-center gap-4 rounded-2xl border bg-ink-raised p-3 transition hover:border-brand-strong"
    >
      <Picture src={picture} className="h-16 w-20 shrink-0 rounded-xl bg-white/10 object-cover" />
      <span className="min-w-0 flex-1 text-sm">
        <span className="block text-base font-semibold text-heading">
          {withModel(useDocument(menuWording).model, model)}
        </span>{' '}
        {useDocument(modelWording).reminder}
      </span>
      <ArrowUp aria-hidden className="mr-2 size-5 shrink-0 text-brand-strong" />
    </a>
  );
}

/** On a phone the form comes straight after the heading, because buttons all over the site lead to it. */
export function ContactSection({ content, page, form }: SectionProps<'contact'>): ReactNode {
  const { imageSrc } = useDocument(ownDocument(page, heroes.home));
  return (
    <Section className="relative isolate grid grid-cols-1 items-start gap-x-16 gap-y-10 lg:grid-cols-[5fr_7fr] lg:grid-rows-[auto_1fr]">
      <div className="absolute -inset-y-1/4 -right-1/4 left-1/6 -z-1 glow" />
      <div className="on-ink">
        <Heading of={content} />
        {page.model && <ModelReminder model={page.model} picture={imageSrc} />}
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
