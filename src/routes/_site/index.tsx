import { createFileRoute } from '@tanstack/react-router';
import { LeadForm } from '@/features/capture/lead-form';
import { HomePage } from '@/features/site/pages/home-page';

export const Route = createFileRoute('/_site/')({
  component: () => <HomePage form={<LeadForm />} />,
});
