import { createFileRoute } from '@tanstack/react-router';
import { SettingsPage } from '@/features/auth/settings/settings-page';

export const Route = createFileRoute('/admin/settings')({ component: SettingsPage });
