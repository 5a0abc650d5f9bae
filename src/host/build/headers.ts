import { createHash } from 'node:crypto';

const hashOf = (script: string): string =>
  `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

const SEAL_SCRIPTS = 'https://s3.amazonaws.com/raichu-beta/ra-verified/';
/** By path, which leaves out Google's Tag Manager: its containers can hold any script. */
const TAG_SCRIPTS = [
  'https://www.googletagmanager.com/gtag/',
  'https://www.googleadservices.com/pagead/',
  'https://googleads.g.doubleclick.net/pagead/',
  'https://pagead2.googlesyndication.com/pagead/',
  'https://www.google.com/pagead/',
  'https://connect.facebook.net/en_US/fbevents.js',
  'https://connect.facebook.net/signals/',
].join(' ');
/** In Chrome, the pixel posts a long event through a form and a hidden frame. */
const PIXEL_FORM = 'https://www.facebook.com/tr/';
const TAG_FRAMES = `https://www.googletagmanager.com https://td.doubleclick.net ${PIXEL_FORM}`;

/** Admins choose webhooks and pictures after the build, so those may be on any host. */
const policyFor = (firstScript: string): string[] => [
  `default-src 'self'`,
  `script-src 'self' ${hashOf(firstScript)} ${SEAL_SCRIPTS} ${TAG_SCRIPTS}`,
  // The spreadsheet writer compresses large exports in a worker made from a blob.
  `worker-src 'self' blob:`,
  `style-src 'self' 'unsafe-inline'`,
  `img-src 'self' data: blob: https: http:`,
  `media-src 'self' https: http:`,
  `connect-src 'self' https: http:`,
  `frame-src 'self' https://www.youtube-nocookie.com https://player.vimeo.com ${TAG_FRAMES}`,
  `object-src 'none'`,
  `base-uri 'none'`,
  `form-action 'self' ${PIXEL_FORM}`,
  `frame-ancestors 'self'`,
];

/** A build's first script is the only inline one that its pages may run. */
export const securityHeaders = (firstScript: string): Record<string, string> => ({
  'Content-Security-Policy': policyFor(firstScript).join('; '),
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(self), microphone=(), geolocation=(), payment=()',
});

/** For a candidate's page. robots.txt does not bar it, or a search engine could list it without reading these. */
export const PRIVATE_PAGE = {
  'X-Robots-Tag': 'noindex, nofollow',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
};

/** For /assets, where a file's name changes with its content. */
export const CACHE_FOR_EVER = 'public, max-age=31536000, immutable';
