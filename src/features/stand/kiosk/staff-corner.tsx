import { KeyRound, LockKeyhole, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStorageRefused } from '@/store/browser/use-storage-refused';
import type { Stand } from '@/store/meta';
import { pinReset } from '@/store/stand/pin';
import { useQueue } from '@/store/stand/use-stand';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { useNow } from '../use-now';

/** The button that opens the staff panel, and the warnings that staff must see without opening it. */
export function StaffCorner({ stand, onOpen }: { stand: Stand; onOpen: () => void }): ReactNode {
  const queue = useQueue();
  const atRisk = useStorageRefused() && Boolean(queue?.unprotected);
  const resetting = pinReset(stand, useNow()).state !== 'none';
  return (
    <div className="relative z-20 flex flex-wrap items-center justify-end gap-2">
      {resetting && (
        <Badge tone="danger">
          <KeyRound aria-hidden className="size-3.5" />
          Troca de PIN solicitada
        </Badge>
      )}
      {atRisk && (
        <Badge tone="warning">
          <TriangleAlert aria-hidden className="size-3.5" />
          Envios pendentes sem proteção
        </Badge>
      )}
      <Button variant="onInk" icon={LockKeyhole} onClick={onOpen}>
        Equipe
      </Button>
    </div>
  );
}
