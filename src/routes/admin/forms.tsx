import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { EditorParts } from '@/app/editor-parts';
import { readEditorLink } from '@/domain/site/editor-link';
import { SubmissionsPanel } from '@/features/dashboard/submissions/submissions-panel';
import { FormsScreen } from '@/features/editor/forms/forms-screen';
import { useMe } from '@/store/account/signed-in';

export const Route = createFileRoute('/admin/forms')({
  validateSearch: readEditorLink,
  component: Forms,
});

function Forms(): ReactNode {
  const submissions = useMe().role === 'admin' && <SubmissionsPanel />;
  return (
    <EditorParts>
      <FormsScreen link={Route.useSearch()} submissions={submissions} />
    </EditorParts>
  );
}
