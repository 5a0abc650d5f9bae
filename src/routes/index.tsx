import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';

export const Route = createFileRoute('/')({
  head: () => ({ meta: [{ title: 'Cota Clara Franquias' }] }),
  component: Home,
});

function Home(): ReactNode {
  return (
    <main>
      <h1 className="text-4xl font-bold text-heading">Cota Clara</h1>
    </main>
  );
}
