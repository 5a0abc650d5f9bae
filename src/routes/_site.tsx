import { createFileRoute, useNavigate, useParams } from '@tanstack/react-router';
import { type ReactNode, useEffect, useState } from 'react';
import { type Page, pageAt } from '@/domain/pages/pages';
import { PageForm } from '@/features/capture/page-form';
import { useScrollReveal } from '@/features/site/frame/use-scroll-reveal';
import { PageHead } from '@/features/site/page-head';
import { SitePage } from '@/features/site/site-page';
import { useStoredDocuments } from '@/store/documents/use-document';

/** Editors choose the pages' addresses, so any path that no other route takes may be one. */
export const Route = createFileRoute('/_site')({ component: Site });

function Site(): ReactNode {
  const path = `/${useParams({ strict: false })._splat?.toLowerCase() ?? ''}`;
  const navigate = useNavigate();
  // A visitor keeps their confirmation even if the page is removed while they look at it.
  const [confirmedOn, setConfirmedOn] = useState<Page>();
  if (confirmedOn && confirmedOn.path !== path) setConfirmedOn(undefined);
  const page = pageAt(useStoredDocuments(), path) ?? confirmedOn;
  const address = page?.path;

  useScrollReveal();
  useEffect(() => {
    if (!address) console.error('404: página não encontrada:', path);
    else if (address !== path)
      void navigate({ to: address, search: true, hash: true, replace: true, resetScroll: false });
  }, [address, path, navigate]);

  const keep = (): void =>
    setConfirmedOn(page?.event ? { ...page, event: { ...page.event, bookingsOpen: false } } : page);
  return (
    <>
      {page && <PageHead page={page} />}
      <SitePage page={page} form={page && <PageForm page={page} onCaptured={keep} />} />
    </>
  );
}
