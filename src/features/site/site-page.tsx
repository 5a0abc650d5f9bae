import { type ComponentType, memo, type ReactNode } from 'react';
import type { Page } from '@/domain/site/pages/pages';
import type { ShownSection } from '@/domain/site/pages/sections';
import { Corner } from './frame/corner';
import { Footer } from './frame/footer';
import { Header } from './frame/header';
import { type Absence, NotFoundPage } from './not-found-page';
import { PageContext, SectionContext, useShownSections } from './page-context';
import { COMPONENTS } from './sections/components';

type AnySection = ComponentType<{ content: object; page: Page; form: ReactNode }>;

type OneSectionProps = ShownSection & { page: Page; form: ReactNode };

const OneSection = memo(function OneSection({
  id,
  type,
  content,
  ground,
  anchor,
  page,
  form,
}: OneSectionProps): ReactNode {
  const Component = COMPONENTS[type] as AnySection;
  return (
    <SectionContext value={{ id, ground, anchor }}>
      <Component content={content} page={page} form={form} />
    </SectionContext>
  );
});

function Sections({ page, form }: { page: Page; form: ReactNode }): ReactNode {
  return useShownSections(page).map((section) => (
    <OneSection key={section.id} {...section} page={page} form={form} />
  ));
}

interface SitePageProps {
  page?: Page;
  form: ReactNode;
  absence?: Absence;
}

/** Any public page, as visitors and the editor's preview both show it. With no `page`, it is the 404 page. */
export function SitePage({ page, form, absence = 'confirmed' }: SitePageProps): ReactNode {
  return (
    <PageContext value={page}>
      <div data-site className="relative flex min-h-dvh flex-col">
        <a
          href="#conteudo"
          className="fixed top-2 left-2 z-50 rounded-xl bg-page px-4 py-3 font-semibold text-heading not-focus:sr-only"
        >
          Pular para o conteúdo
        </a>
        <Header />
        <main id="conteudo" className="flex-1">
          {page ? (
            <Sections key={page.event?.id ?? page.text?.key ?? page.id} page={page} form={form} />
          ) : (
            <NotFoundPage absence={absence} />
          )}
        </main>
        <Footer />
        <Corner />
      </div>
    </PageContext>
  );
}
