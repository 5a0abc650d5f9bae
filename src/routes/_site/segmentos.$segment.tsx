import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { segments } from '@/domain/content/segments';
import { LeadForm } from '@/features/capture/lead-form';
import { NotFoundPage } from '@/features/site/pages/not-found-page';
import { SegmentPage } from '@/features/site/pages/segment-page';
import { useDocument } from '@/store/documents/use-document';

export const Route = createFileRoute('/_site/segmentos/$segment')({ component: Segment });

function Segment(): ReactNode {
  const id = Route.useParams().segment.toLowerCase();
  const segment = useDocument(segments).items.find((item) => item.id === id);
  if (!segment) return <NotFoundPage />;
  return <SegmentPage key={id} segment={segment} form={<LeadForm />} />;
}
