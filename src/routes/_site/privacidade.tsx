import { createFileRoute } from '@tanstack/react-router';
import { privacyPolicy } from '@/domain/content/legal-pages';
import { LegalPage } from '@/features/site/pages/legal-page';

export const Route = createFileRoute('/_site/privacidade')({
  component: () => <LegalPage text={privacyPolicy} />,
});
