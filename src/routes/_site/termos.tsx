import { createFileRoute } from '@tanstack/react-router';
import { termsOfUse } from '@/domain/content/legal-pages';
import { LegalPage } from '@/features/site/pages/legal-page';

export const Route = createFileRoute('/_site/termos')({
  component: () => <LegalPage text={termsOfUse} />,
});
