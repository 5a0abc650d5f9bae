import { useLocation, useRouteContext } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { logo } from '@/domain/content/brand';
import { isSitePath } from '@/domain/links';
import { useDocument } from '@/store/documents/use-document';

/** Link previews cannot draw SVG, so each piece of hero artwork has a raster twin. */
function shareImage(picture: string): string {
  const twin = /^\/art\/(hero|fair|model-\w+|segment-\w+)\.svg$/.exec(picture)?.[1];
  if (twin) return `/share/${twin}.png`;
  return picture && !picture.endsWith('.svg') ? picture : '/share/hero.png';
}

interface PageHeadProps {
  title: string;
  description: string;
  picture?: string;
}

/** React moves these tags into the head, where they follow the documents as the page does. */
export function PageHead({ title, description, picture = '' }: PageHeadProps): ReactNode {
  const site = useDocument(logo).text;
  const { origin } = useRouteContext({ from: '__root__' });
  const url = origin + useLocation({ select: ({ pathname }) => pathname });
  const image = shareImage(picture);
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
