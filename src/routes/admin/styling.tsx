import { createFileRoute } from '@tanstack/react-router';
import { StylingScreen } from '@/features/editor/styling/styling-screen';

export const Route = createFileRoute('/admin/styling')({ component: StylingScreen });
