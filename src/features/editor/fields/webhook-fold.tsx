import type { ReactNode } from 'react';
import type { Json } from '@/domain/formats/json';
import type { Place } from '@/domain/site/pages/parts';
import { Fold } from '@/ui/fold';
import { useMessages } from '@/ui/language';
import { useEditor } from '../editing/use-editor';
import { messages } from './webhook-messages';

interface WebhookFoldProps {
  place: Place;
  value: Json;
  children: ReactNode;
}

/** The server's webhooks suit most sites better, so a device's shows only when it is set or asked for. */
export function WebhookFold({ place, value, children }: WebhookFoldProps): ReactNode {
  const t = useMessages(messages);
  const { goal } = useEditor();
  const isGoal = goal?.key === place.key && goal.path === place.path;
  return (
    <Fold title={t.fold} needed={isGoal || Boolean(value)}>
      <div className="grid grid-cols-1 gap-3 pt-1">{children}</div>
    </Fold>
  );
}
