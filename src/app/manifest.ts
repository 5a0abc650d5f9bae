import type { ManifestOptions } from 'vite-plugin-pwa';

/** The name and the colours are added when it is served, from what the admins have published. */
export const manifest: Partial<ManifestOptions> = {
  id: '/',
  description: 'Conheça os modelos de franquia e fale com a nossa equipe, mesmo sem internet.',
  lang: 'pt-BR',
  start_url: '/',
  scope: '/',
  display: 'standalone',
  categories: ['business', 'finance'],
  icons: [
    { src: '/icons/icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: '/icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: '/icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};
