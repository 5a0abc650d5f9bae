import { ArrowUp, MapPin, Users, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { heroes } from '@/domain/content/heroes';
import { modelsSection } from '@/domain/content/home-sections';
import { callCenter, modelPages } from '@/domain/content/model-pages';
import type { FranchiseModel } from '@/domain/content/models';
import { formatMoney } from '@/domain/money';
import { linesOf } from '@/domain/text';
import { useDocument } from '@/store/documents/use-document';
import { ModelComparison } from '../model-comparison';
import { Facts } from '../parts/figures';
import { ActionLink, Hero, HeroPicture } from '../parts/hero';
import { IllustratedSection } from '../parts/illustrated-section';
import { FeatureCards, FeatureRows, NumberedList } from '../parts/lists';
import { PageHead } from '../parts/page-head';
import { Picture } from '../parts/picture';
import { Heading, Section } from '../parts/section';
import { ContactSection } from '../sections/contact-section';
import { FinanceSection } from '../sections/finance-section';

function CallCenterSection(): ReactNode {
  const content = useDocument(callCenter);
  return (
    <IllustratedSection id="call-center" ground="ink" picture={content.image}>
      <Heading of={content} />
      <FeatureRows items={content.items} className="gap-y-6" />
      <div className="grid sm:justify-start">
        <ActionLink to={[content.button, '#contato']} />
      </div>
    </IllustratedSection>
  );
}

/** The model cards lead straight to the form, so it says which model this is and where the rest is. */
function ModelReminder({ model, picture }: { model: FranchiseModel; picture: string }): ReactNode {
  return (
    <a
      href="#conteudo"
      className="mt-8 flex items-center gap-4 rounded-2xl border bg-ink-raised p-3 transition hover:border-brand-strong"
    >
      <Picture src={picture} className="h-16 w-20 shrink-0 rounded-xl object-cover" />
      <span className="min-w-0 flex-1 text-sm">
        <span className="block text-base font-semibold text-heading">Modelo {model.name}</span> Ver
        vantagens e números
      </span>
      <ArrowUp aria-hidden className="mr-2 size-5 shrink-0 text-brand-strong" />
    </a>
  );
}

export function ModelPage({ model, form }: { model: FranchiseModel; form: ReactNode }): ReactNode {
  const { title, subtitle, imageSrc } = useDocument(heroes[model.id]);
  const page = useDocument(modelPages[model.id]);
  const { comparisonTitle } = useDocument(modelsSection);
  return (
    <>
      <PageHead
        title={`Franquia ${model.name}: ${title}`}
        description={subtitle}
        picture={imageSrc}
      />
      <Hero
        eyebrow={page.badge}
        title={title}
        subtitle={subtitle}
        actions={[
          [page.button, '#contato'],
          [page.secondButton, '#contato'],
        ]}
        media={imageSrc && <HeroPicture src={imageSrc} />}
      >
        <Facts
          items={[
            { icon: Wallet, label: 'Investimento inicial', text: formatMoney(model.investment) },
            { icon: MapPin, label: 'Onde funciona', text: model.place },
            { icon: Users, label: 'Equipe', text: model.team },
          ]}
        />
      </Hero>
      <Section id="vantagens" ground="surface">
        <Heading of={{ eyebrow: 'Vantagens', title: page.advantagesTitle }} />
        <FeatureCards items={page.advantages} className="mt-10 md:grid-cols-3 lg:mt-14" />
      </Section>
      <FinanceSection model={model} />
      {model.id === 'prime' && <CallCenterSection />}
      <IllustratedSection
        id="treinamento"
        ground={model.id === 'prime' ? 'surface' : 'ink'}
        picture={page.trainingImage}
        pictureFirst
      >
        <Heading of={{ eyebrow: 'Treinamento e integração', title: page.trainingTitle }} />
        <NumberedList items={linesOf(page.training)} />
      </IllustratedSection>
      <Section className="grid grid-cols-1 gap-10">
        <Heading of={{ title: comparisonTitle }} />
        <ModelComparison current={model.id} />
      </Section>
      <ContactSection form={form}>
        <ModelReminder model={model} picture={imageSrc} />
      </ContactSection>
    </>
  );
}
