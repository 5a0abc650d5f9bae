import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SubmissionsPanel } from '@/features/dashboard/submissions/submissions-panel';
import { WebhookSender } from '@/features/editor/fields/link-control';
import { FormsScreen } from '@/features/editor/forms/forms-screen';
import { postWebhook } from '@/remote/webhook';
import { useMe } from '@/store/account/signed-in';

export const Route = createFileRoute('/admin/forms')({
  validateSearch: ({ field }): { field?: string } => ({
    field: typeof field === 'string' ? field : undefined,
  }),
  component: Forms,
});

function Forms(): ReactNode {
  const submissions = useMe().role === 'admin' && <SubmissionsPanel />;
  return (
    <WebhookSender value={postWebhook}>
      <FormsScreen field={Route.useSearch().field} submissions={submissions} />
    </WebhookSender>
  );
}
