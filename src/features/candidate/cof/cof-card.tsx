import type { ReactNode } from 'react';
import { Card } from '@/ui/card';

interface CofCardProps {
  token: string;
  candidate: { cof: { sending: { version: string } | null } };
  reload: () => Promise<void>;
}

/** It shows nothing until the COF has been sent. */
export function CofCard({ candidate }: CofCardProps): ReactNode {
  const { sending } = candidate.cof;
  return sending && <Card title="Circular de Oferta de Franquia" description={sending.version} />;
}
