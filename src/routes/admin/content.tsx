import { createFileRoute, Navigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type ContentLink, ContentScreen } from '@/features/editor/content/content-screen';
import { otherScreenOf } from '@/features/editor/content/content-tabs';
import { WebhookSender } from '@/features/editor/fields/link-control';
import { postWebhook } from '@/remote/webhook';

const text = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;

export const Route = createFileRoute('/admin/content')({
  validateSearch: ({ tab, doc, field }): ContentLink => ({
    tab: text(tab),
    doc: text(doc),
    field: text(field),
  }),
  component: Content,
});

function Content(): ReactNode {
  const link = Route.useSearch();
  const navigate = Route.useNavigate();
  const elsewhere = otherScreenOf(link.doc ?? '');
  if (elsewhere)
    return (
      <Navigate to={elsewhere} search={{ field: link.field }} resetScroll={!link.field} replace />
    );
  return (
    <WebhookSender value={postWebhook}>
      <ContentScreen
        link={link}
        onTab={(tab) => void navigate({ search: { tab }, replace: true, resetScroll: false })}
      />
    </WebhookSender>
  );
}
