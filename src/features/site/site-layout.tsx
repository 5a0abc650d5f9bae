import { Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Corner } from './frame/corner';
import { Footer } from './frame/footer';
import { Header } from './frame/header';
import { useScrollReveal } from './frame/use-scroll-reveal';

export function SiteLayout(): ReactNode {
  useScrollReveal();
  return (
    <div data-site className="relative flex min-h-dvh flex-col">
      <a
        href="#conteudo"
        className="fixed top-2 left-2 z-50 rounded-xl bg-page px-4 py-3 font-semibold text-heading not-focus:sr-only"
      >
        Pular para o conteúdo
      </a>
      <Header />
      <main id="conteudo" className="flex-1">
        <Outlet />
      </main>
      <Footer />
      <Corner />
    </div>
  );
}
