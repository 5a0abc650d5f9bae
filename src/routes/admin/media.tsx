import { createFileRoute } from '@tanstack/react-router';
import { MediaScreen } from '@/features/editor/media/media-screen';

export const Route = createFileRoute('/admin/media')({ component: MediaScreen });
