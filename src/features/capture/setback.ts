import type { BookingFormSetup } from '@/domain/capture/form-setup';
import { type AskedSlot, hasEnded, slotStatus } from '@/domain/capture/slots';
import type { DeliveryProgress } from '@/store/outbox/use-delivery';

/** The fair of the page on screen, and the time now. */
export type ShownFair = Pick<BookingFormSetup, 'event' | 'days' | 'brand'> & { now: number };

/** What a visitor is told when their request is kept, but perhaps not for the time that they asked. */
export const SETBACKS = {
  ended: 'Esta feira já terminou. Nossa equipe vai falar com você para propor outra data.',
  gone: 'Este horário não está mais disponível. Nossa equipe vai falar com você para propor outro.',
  // A receipt is never renewed, and the team may have given the place since.
  full: 'Este horário estava lotado quando seu pedido chegou. Nossa equipe vai falar com você para dar uma vaga ou propor outro.',
  seemedFull:
    'Este horário parecia lotado. Se não houver vaga, nossa equipe vai falar com você para propor outro.',
  seemedRepeated:
    'Este aparelho já tem um pedido para esta feira. Cada pessoa tem uma vaga: se ele for seu, é ele que vale.',
  repeated:
    'Você já tem um pedido para esta feira, e é ele que vale. Se preferir este horário, diga quando nossa equipe falar com você.',
};

export type Setback = keyof typeof SETBACKS;

/** Until there is a receipt, it goes by what this device knows. `fair` is left out while its days are unknown. */
export function setbackOf(
  state: DeliveryProgress['state'],
  slot: AskedSlot | undefined,
  fair: Pick<ShownFair, 'days' | 'now'> | undefined,
): Setback | undefined {
  if (state === 'rejected') return undefined;
  const status = slot && fair && slotStatus(fair.days, slot, fair.now);
  if (state === 'gone' || status === 'removed' || (state === 'saved' && status === 'passed'))
    return fair && hasEnded(fair.days, fair.now) ? 'ended' : 'gone';
  if (state === 'repeated') return state;
  if (state === 'waitlisted') return 'full';
  if (state === 'received') return undefined;
  return slot?.seemedRepeated ? 'seemedRepeated' : slot?.seemedFull ? 'seemedFull' : undefined;
}
