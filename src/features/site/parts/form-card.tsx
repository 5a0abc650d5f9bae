import type { ReactNode } from 'react';

export function FormCard({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="rounded-3xl border bg-page p-5 shadow-float max-sm:-mx-2 sm:p-8 lg:p-10">
      {children}
    </div>
  );
}
