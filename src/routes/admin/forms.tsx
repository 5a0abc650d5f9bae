import { createFileRoute, Navigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { EditorParts } from '@/app/editor-parts';
import { contactForm } from '@/domain/site/content/contact-form';
import { readEditorLink } from '@/domain/site/editor-link';
import { SubmissionsPanel } from '@/features/dashboard/submissions/submissions-panel';
import { screenOf } from '@/features/editor/editing/screens';
import { FormsScreen } from '@/features/editor/forms/forms-screen';
import { useMe } from '@/store/account/signed-in';

export const Route = createFileRoute('/admin/forms')({
  validateSearch: readEditorLink,
  component: Forms,
});

function Forms(): ReactNode {
  const submissions = useMe().role === 'admin' && <SubmissionsPanel />;
  const search = Route.useSearch();
  const link = { ...search, doc: search.doc ?? (search.field && contactForm.key) };
  const screen = screenOf({ key: link.doc ?? contactForm.key, path: link.field });
  if (screen !== '/admin/forms')
    return <Navigate to={screen} search={link} resetScroll={!link.field} replace />;
  return (
    <EditorParts>
      <FormsScreen link={link} submissions={submissions} />
    </EditorParts>
  );
}
