import { createFileRoute } from '@tanstack/react-router';
import { AuthPage } from '@/features/auth/page/auth-page';
import { Logo } from '@/features/site/frame/logo';

export const Route = createFileRoute('/auth')({
  component: () => <AuthPage brand={<Logo />} />,
});
