import { createFileRoute } from '@tanstack/react-router';
import { AuthPage } from '@/features/auth/page/auth-page';
import { Brand } from '@/features/dashboard/shell/brand';

export const Route = createFileRoute('/auth')({
  component: () => <AuthPage brand={<Brand />} />,
});
