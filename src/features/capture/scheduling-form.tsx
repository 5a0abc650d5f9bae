import { CalendarOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BookingFormSetup } from '@/domain/capture/form-setup';
import type { LeadData } from '@/domain/capture/lead';
import type { Entries } from '@/domain/capture/questions';
import { type AskedSlot, upcomingDays, withSlots } from '@/domain/capture/slots';
import type * as Places from '@/store/outbox/known-places';
import { useKnownPlaces } from '@/store/outbox/use-known-places';
import { useServerTime } from '@/store/use-server-time';
import { EmptyState } from '@/ui/empty-state';
import { Notice } from '@/ui/notice';
import { useOptionalModule } from '@/ui/use-optional-module';
import { CaptureFlow, type CaptureOptions } from './capture-flow';
import { hasEnded } from './setback';

const loadPlaces = (): Promise<typeof Places> => import('@/store/outbox/known-places');

export function SchedulingForm(props: CaptureOptions & { setup: BookingFormSetup }): ReactNode {
  const { questions, event, days, brand, closed } = props.setup;
  const fair = { event, days, brand, now: useServerTime() };
  const counting = useOptionalModule(loadPlaces, event.slotCapacity > 0);
  const places = useKnownPlaces(counting?.readKnownPlaces, event, fair.now);
  const ended = hasEnded(fair);
  const offered = ended ? days : upcomingDays(days, fair.now);

  function slotFor(
    { preferred_day: date = '', preferred_time: time = '' }: Entries,
    data: LeadData,
  ): AskedSlot {
    const day = days.find((other) => other.date === date);
    const label = `${day?.label}, das ${day?.slots.find(({ value }) => value === time)?.label}`;
    return {
      eventId: event.id,
      date,
      time,
      label,
      seemedFull: places?.isFull(day?.value ?? '', time),
      seemedRepeated: places?.hasPlace(data),
    };
  }

  return (
    <CaptureFlow
      {...props}
      form="scheduling"
      name={`scheduling:${event.id}`}
      contextFor={({ preferred_day }) => ({
        event: event.slug,
        event_id: event.id,
        date: preferred_day,
      })}
      fair={fair}
      slotFor={slotFor}
      notice={
        ended && (
          <Notice title="Esta feira já terminou" className="mb-5">
            Você ainda pode pedir uma reunião. Diga qual dia e horário teria preferido, e nossa
            equipe vai propor outra data.
          </Notice>
        )
      }
      closed={!event.bookingsOpen && <EmptyState icon={CalendarOff} {...closed} />}
      questionsFor={({ preferred_day }) =>
        withSlots(questions, offered, preferred_day, ended ? undefined : places?.isFull)
      }
      busyLabel="Agendando..."
      againLabel="Fazer outro agendamento"
      successTitle="Agendamento realizado com sucesso!"
      failure={{
        title: 'Erro ao agendar',
        description: 'Tente novamente ou entre em contato conosco diretamente.',
      }}
    />
  );
}
