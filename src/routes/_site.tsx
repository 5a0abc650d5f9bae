import { createFileRoute, useHydrated, useNavigate, useParams } from '@tanstack/react-router';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { FormIsland } from '@/app/form-island';
import { useAbsence } from '@/app/use-absence';
import { pageFormSetup } from '@/domain/capture/form-setup';
import { type Page, pageAt } from '@/domain/site/pages/pages';
import { revealOnScroll } from '@/features/site/behaviours/reveal';
import { PageHead } from '@/features/site/page-head';
import { SitePage } from '@/features/site/site-page';
import { useCapturedOn } from '@/store/browser/activity';
import { showPage } from '@/store/browser/last-shown';
import { useStoredDocuments } from '@/store/documents/use-document';
import { Island } from '@/ui/island';

/** Editors choose the pages' addresses, so any path that no other route takes may be one. */
export const Route = createFileRoute('/_site')({ component: Site });

/** A visitor keeps their confirmation even if the page is removed while they look at it. */
function usePage(path: string): Page | undefined {
  const stored = useStoredDocuments();
  const page = useMemo(() => pageAt(stored, path), [stored, path]);
  const [last, setLast] = useState(page);
  if (page && page !== last) setLast(page);
  const confirmed = useCapturedOn() === path;
  useEffect(() => () => useCapturedOn.setState('', true), [path]);
  if (page || !confirmed) return page;
  return last?.event ? { ...last, event: { ...last.event, bookingsOpen: false } } : last;
}

function Site(): ReactNode {
  const path = `/${useParams({ strict: false })._splat?.toLowerCase() ?? ''}`;
  const navigate = useNavigate();
  const stored = useStoredDocuments();
  const page = usePage(path);
  const address = page?.path;
  const { isCurrent } = Route.useRouteContext();
  const asked = useAbsence(page || isCurrent ? undefined : path);
  const absence = isCurrent ? 'confirmed' : asked;

  // Hydration draws the markup's documents, and the render after it the store's.
  const current = useHydrated();
  useEffect(() => void (current && showPage()), [current]);
  useEffect(revealOnScroll, [path]);
  useEffect(() => {
    if (address && address !== path)
      void navigate({ to: address, search: true, hash: true, replace: true, resetScroll: false });
  }, [address, path, navigate]);
  useEffect(() => {
    if (!address && absence === 'confirmed') console.error('404: página não encontrada:', path);
  }, [address, absence, path]);

  const form = page && !page.text && (
    <Island
      name="form"
      component={FormIsland}
      props={{ setup: pageFormSetup(stored, page), path }}
    />
  );
  return (
    <>
      {page && <PageHead page={page} />}
      <SitePage page={page} form={form} absence={absence} />
    </>
  );
}
