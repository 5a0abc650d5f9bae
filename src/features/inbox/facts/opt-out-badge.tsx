import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';

export function OptOutBadge(): ReactNode {
  const t = useMessages(listMessages);
  return (
    <Badge className="w-fit shrink-0">
      <Ban aria-hidden className="size-3" /> {t.optedOut}
    </Badge>
  );
}
