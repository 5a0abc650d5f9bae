import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { logo } from '@/domain/site/content/brand';
import { EMPTY_SNAPSHOT, type StoredDocuments, versionOf } from '@/domain/sync/snapshot';
import { CandidatePage } from '@/features/candidate/candidate-page';
import { LogoMark } from '@/features/site/frame/logo';
import { Picture } from '@/features/site/parts/picture';
import { deployedBackend } from '@/remote/backend';
import { Documents, useDocument } from '@/store/documents/use-document';
import { brandingOf } from './branding';
import type { PageContext } from './router-context';
import css from '@/ui/candidate.css?inline';

function Mark(): ReactNode {
  const { onDark } = useDocument(logo);
  if (!onDark) return <LogoMark className="h-8 max-w-32 [&:is(svg)]:w-8" />;
  return <Picture eager src={onDark} className="h-10 max-w-48 min-w-0 object-contain" />;
}

/**
 * A candidate's page runs with no router, sync engine, offline copy or measurement, so none of them can keep or send its
 * address. It draws with the documents that came in its HTML, and again if the server has newer ones, as for a static host.
 */
export async function startCandidate(root: HTMLElement, page: PageContext | null): Promise<void> {
  const app = createRoot(root);
  function draw(documents: StoredDocuments): void {
    (document.getElementById('theme') as HTMLElement).textContent = brandingOf(documents).css;
    app.render(
      <Documents shown={documents}>
        <style>{css}</style>
        <CandidatePage mark={<Mark />} />
      </Documents>,
    );
  }
  const published = page?.published ?? EMPTY_SNAPSHOT;
  draw(published.documents);
  document.documentElement.dataset.ready = '';
  const current = await deployedBackend()
    .pullSite(versionOf(published))
    .catch(() => undefined);
  if (current?.documents) draw(current.documents);
}
