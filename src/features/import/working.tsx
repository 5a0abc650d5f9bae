import type { ReactNode } from 'react';
import { Progress } from '@/ui/progress';

export function Working({ label, done }: { label: string; done?: number }): ReactNode {
  return (
    <div className="grid gap-2 py-2 text-sm text-muted">
      <p>{label}</p>
      <Progress aria-label={label} value={done} />
    </div>
  );
}
