import { createFileRoute, Navigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { EditorParts } from '@/app/editor-parts';
import { readEditorLink } from '@/domain/site/editor-link';
import { ContentScreen } from '@/features/editor/content/content-screen';
import { FORMER_TABS } from '@/features/editor/content/content-tabs';
import { screenOf } from '@/features/editor/editing/screens';

export const Route = createFileRoute('/admin/content')({
  validateSearch: readEditorLink,
  component: Content,
});

function Content(): ReactNode {
  const search = Route.useSearch();
  const former = FORMER_TABS.get(search.tab);
  const link = former ? { doc: search.doc ?? former, field: search.field } : search;
  const navigate = Route.useNavigate();
  const screen = screenOf({ key: link.doc ?? '', path: link.field });
  if (screen !== '/admin/content')
    return <Navigate to={screen} search={link} resetScroll={!link.field} replace />;
  return (
    <EditorParts>
      <ContentScreen
        link={link}
        onTab={(tab) => void navigate({ search: { tab }, replace: true, resetScroll: false })}
      />
    </EditorParts>
  );
}
