import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { type AskedSlot, slotStatus } from '@/domain/capture/slots';
import { Button } from '@/ui/button';
import { useOptionalModule } from '@/ui/use-optional-module';
import type * as Calendar from './download-calendar';
import type { ShownFair } from './setback';

/** Its code is in the same file as the QR code's, which a form fetches when its visitor starts to type. */
const loadCalendar = (): Promise<typeof Calendar> => import('./download-calendar');

/** It shows only while it can work: for a slot to come, and once its code has arrived. */
export function CalendarButton({
  id,
  slot,
  fair,
}: {
  id: string;
  slot: AskedSlot;
  fair: ShownFair;
}): ReactNode {
  const calendar = useOptionalModule(loadCalendar);
  if (!calendar || slotStatus(fair.days, slot, fair.now) !== 'upcoming') return null;
  return (
    <Button icon={CalendarPlus} onClick={() => calendar.downloadCalendar(id, slot, fair)}>
      Adicionar à minha agenda
    </Button>
  );
}
