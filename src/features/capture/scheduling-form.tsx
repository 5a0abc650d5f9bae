import { CalendarOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BookingFormSetup } from '@/domain/capture/form-setup';
import { hasEnded, offeredDays, withSlots } from '@/domain/capture/slots';
import { useKnownPlaces } from '@/store/outbox/known-places';
import { useServerTime } from '@/store/use-server-time';
import { EmptyState } from '@/ui/empty-state';
import { Notice } from '@/ui/notice';
import { CaptureFlow, type CaptureOptions } from './capture-flow';

export function SchedulingForm(props: CaptureOptions & { setup: BookingFormSetup }): ReactNode {
  const { questions, event, days, madeAt, brand, closed } = props.setup;
  const fair = { event, days, brand, now: useServerTime() || madeAt };
  const places = useKnownPlaces(event, fair.now);
  const ended = hasEnded(days, fair.now);
  const offered = offeredDays(days, fair.now);

  return (
    <CaptureFlow
      {...props}
      fair={fair}
      expectationOf={(data) => ({
        seemedFull: places?.isFull(String(data.preferred_day), String(data.preferred_time)),
        seemedRepeated: places?.hasPlace(data),
      })}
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
