import { createFileRoute } from '@tanstack/react-router';
import { TeamPage } from '@/features/team/team-page';

export const Route = createFileRoute('/admin/team')({ component: TeamPage });
