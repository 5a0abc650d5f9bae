import { createFileRoute } from '@tanstack/react-router';
import { SubmissionsPanel } from '@/features/dashboard/submissions/submissions-panel';
import { FormsScreen } from '@/features/editor/forms/forms-screen';
import { postWebhook } from '@/remote/webhook';

export const Route = createFileRoute('/admin/forms')({
  component: () => <FormsScreen postWebhook={postWebhook} submissions={<SubmissionsPanel />} />,
});
