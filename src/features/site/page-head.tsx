import { useRouteContext } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { isSitePath } from '@/domain/formats/links';
import { logo } from '@/domain/site/content/brand';
import { listingOf } from '@/domain/site/pages/listing';
import type { Page } from '@/domain/site/pages/pages';
import { useDocument, useStoredDocuments } from '@/store/documents/use-document';

/** React moves these tags into the head, where they follow the documents as the page does. */
export function PageHead({ page }: { page: Page }): ReactNode {
  const site = useDocument(logo).text;
  const { origin } = useRouteContext({ from: '__root__' });
  const url = origin + page.path;
  const { title, description, image } = listingOf(useStoredDocuments(), page);
  return (
    <>
      <title>{`${title} | ${site}`}</title>
      <meta name="description" content={description} />
      <meta property="og:type" content="website" />
      <meta property="og:locale" content="pt_BR" />
      <meta property="og:site_name" content={site} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={isSitePath(image) ? origin + image : image} />
      <meta name="twitter:card" content="summary_large_image" />
      {origin && <meta property="og:url" content={url} />}
      {origin && <link rel="canonical" href={url} />}
    </>
  );
}
