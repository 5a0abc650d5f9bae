import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '@/domain/formats/money';
import { heroes } from '@/domain/site/content/heroes';
import { type FranchiseModel, modelPath, models } from '@/domain/site/content/models';
import { notHidden } from '@/domain/site/content/site-fields';
import { menuWording, modelWording, withModel } from '@/domain/site/content/wording';
import { ownDocument } from '@/domain/site/pages/page-documents';
import { useDocument } from '@/store/documents/use-document';
import { buttonClass } from '@/ui/button';
import { ICONS } from '@/ui/icon';
import { ModelComparison } from '../model-comparison';
import type { SectionProps } from '../page-context';
import { Picture } from '../parts/picture';
import { Heading, Section } from '../parts/section';

/** By how many models there are, so that no row is left with one card. */
const COLUMNS = [
  '',
  'max-w-3xl',
  'max-w-3xl',
  'md:grid-cols-3',
  'lg:grid-cols-4',
  'lg:grid-cols-3 xl:grid-cols-5',
  'lg:grid-cols-3',
];

function ModelCard({
  model,
  highlightLabel,
}: {
  model: FranchiseModel;
  highlightLabel: string;
}): ReactNode {
  const { imageSrc } = useDocument(ownDocument(model, heroes.home));
  const t = useDocument(modelWording);
  const fullName = withModel(useDocument(menuWording).model, model);
  const Icon = ICONS[model.icon];
  return (
    <li
      data-reveal
      className={clsx(
        'reveal group relative flex flex-col rounded-3xl p-2 transition hover:shadow-float',
        model.highlight ? 'bg-ink on-ink shadow-float' : 'border bg-page',
      )}
    >
      <div className="relative grid flex-1 grid-cols-[9fr_11fr] content-start items-center sm:grid-cols-1">
        <div className="aspect-square overflow-hidden rounded-2xl bg-brand-soft sm:aspect-3/2 lg:aspect-5/4">
          <Picture
            src={imageSrc}
            className="size-full object-cover transition duration-500 group-hover:scale-105"
          />
        </div>
        <div className="min-w-0 pr-2 pl-4 sm:p-4 sm:pb-2">
          <h3 className="flex items-center justify-between gap-2 text-2xl font-bold tracking-tight text-heading">
            <Link
              to={modelPath(model)}
              aria-label={fullName}
              className="min-w-0 after:absolute after:inset-0"
            >
              {model.name}
            </Link>
            <Icon aria-hidden className="size-5 shrink-0 text-brand-strong" />
          </h3>
          <p className="mt-1 text-sm text-muted sm:mt-2 sm:leading-relaxed">{model.description}</p>
        </div>
      </div>
      {model.highlight && highlightLabel && (
        <p className="absolute -top-3 left-6 rounded-full bg-brand-bright px-3 py-1 text-xs font-bold text-ink">
          {highlightLabel}
        </p>
      )}
      <div className="m-2 mt-3 flex flex-wrap justify-between gap-x-2 gap-y-4 max-sm:items-end sm:m-4 sm:flex-col sm:border-t sm:pt-4">
        <p className="text-sm text-muted">
          {t.investment}{' '}
          <span className="block font-heading text-2xl font-bold tracking-tight text-heading sm:text-3xl">
            {formatMoney(model.investment)}
          </span>
        </p>
        <Link
          to={modelPath(model)}
          hash="contato"
          className={buttonClass({ variant: model.highlight ? 'accent' : 'secondary' })}
        >
          {t.details}
          <span className="sr-only"> do modelo {model.name}</span>
          <ArrowRight aria-hidden className="size-4" />
        </Link>
      </div>
    </li>
  );
}

export function ModelsSection({
  content,
  children,
}: SectionProps<'models'> & { children?: ReactNode }): ReactNode {
  const shown = notHidden(useDocument(models).items);
  return (
    <Section>
      <Heading of={content} />
      <ul
        className={clsx(
          'mt-10 grid grid-cols-1 gap-x-5 gap-y-6 sm:grid-cols-2 lg:mt-14',
          COLUMNS[shown.length] ?? 'lg:grid-cols-4',
        )}
      >
        {shown.map((model) => (
          <ModelCard key={model.id} model={model} highlightLabel={content.highlightLabel} />
        ))}
      </ul>
      {children}
    </Section>
  );
}

export function ModelsCompared(props: SectionProps<'modelsCompared'>): ReactNode {
  return (
    <ModelsSection {...props}>
      <h3 className="mt-14 mb-6 text-2xl font-bold tracking-tight text-heading lg:mt-20">
        {props.content.comparisonTitle}
      </h3>
      <ModelComparison />
    </ModelsSection>
  );
}

export function ComparisonSection({ content, page }: SectionProps<'comparison'>): ReactNode {
  return (
    <Section className="grid grid-cols-1 gap-10">
      <Heading of={{ title: content.comparisonTitle }} />
      <ModelComparison current={page.model?.id} />
    </Section>
  );
}
