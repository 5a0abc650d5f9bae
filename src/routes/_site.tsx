import { createFileRoute } from '@tanstack/react-router';
import { SiteLayout } from '@/features/site/site-layout';

export const Route = createFileRoute('/_site')({ component: SiteLayout });
