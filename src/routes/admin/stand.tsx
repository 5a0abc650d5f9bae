import { createFileRoute } from '@tanstack/react-router';
import { StandPage } from '@/features/stand/admin/stand-page';

export const Route = createFileRoute('/admin/stand')({ component: StandPage });
