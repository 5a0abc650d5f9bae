import { createFileRoute } from '@tanstack/react-router';
import { EditorParts } from '@/app/editor-parts';
import { StylingScreen } from '@/features/editor/styling/styling-screen';

export const Route = createFileRoute('/admin/styling')({
  component: () => (
    <EditorParts>
      <StylingScreen />
    </EditorParts>
  ),
});
