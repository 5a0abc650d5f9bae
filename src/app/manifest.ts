import type { ManifestOptions } from 'vite-plugin-pwa';

const ICON = { src: '/icons/icon-192.png', sizes: '192x192', type: 'image/png' };

/** The name and the colours are added when it is served, from what the admins have published. */
export const manifest: Partial<ManifestOptions> = {
  id: '/',
  description: 'Conheça os modelos de franquia e fale com a nossa equipe, mesmo sem internet.',
  lang: 'pt-BR',
  start_url: '/',
  scope: '/',
  display: 'standalone',
  categories: ['business', 'finance'],
  shortcuts: [
    { name: 'Modo estande', url: '/estande' },
    { name: 'Contatos recebidos', url: '/admin/leads' },
    { name: 'Painel administrativo', url: '/admin' },
  ].map((shortcut) => ({ ...shortcut, icons: [ICON] })),
  screenshots: [
    {
      src: '/screenshots/wide.webp',
      sizes: '1180x820',
      type: 'image/webp',
      form_factor: 'wide',
      label: 'Tela inicial do modo estande',
    },
    {
      src: '/screenshots/narrow.webp',
      sizes: '820x1180',
      type: 'image/webp',
      form_factor: 'narrow',
      label: 'Tela inicial do modo estande, na vertical',
    },
  ],
  icons: [
    ICON,
    { src: '/icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: '/icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};
