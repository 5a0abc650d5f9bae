import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { models } from '@/domain/content/models';
import { LeadForm } from '@/features/capture/lead-form';
import { ModelPage } from '@/features/site/pages/model-page';
import { NotFoundPage } from '@/features/site/pages/not-found-page';
import { useDocument } from '@/store/documents/use-document';

export const Route = createFileRoute('/_site/modelo-{$model}')({ component: Model });

function Model(): ReactNode {
  const path = `/modelo-${Route.useParams().model.toLowerCase()}`;
  const model = useDocument(models).items.find((item) => item.path === path);
  if (!model) return <NotFoundPage />;
  return <ModelPage key={model.id} model={model} form={<LeadForm model={model.id} />} />;
}
