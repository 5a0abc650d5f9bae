import { CalendarOff, CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FairEvent } from '@/domain/content/events';
import type { BookingFormSetup } from '@/domain/leads/form-setup';
import type { NewLead } from '@/domain/leads/lead';
import type { Entries } from '@/domain/leads/questions';
import { withSlots } from '@/domain/leads/slots';
import { useFullSlots } from '@/store/outbox/use-full-slots';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { notify } from '@/ui/toast';
import { CaptureFlow, type CaptureOptions, type Summary } from './capture-flow';

const FULL =
  'Este horário está lotado. Seu pedido deve entrar na lista de espera, e nossa equipe vai propor outro.';
const LIMITED =
  'As vagas são limitadas. Se este horário lotar antes do envio, você entra na lista de espera.';

async function saveToCalendar(booking: NewLead, event: FairEvent, brand: string): Promise<void> {
  try {
    (await import('./download-calendar')).downloadCalendar(booking, event, brand);
  } catch {
    notify({
      tone: 'danger',
      title: 'Não foi possível criar o arquivo de agenda',
      description: 'Seu pedido de reunião continua valendo.',
    });
  }
}

export function SchedulingForm(props: CaptureOptions & { setup: BookingFormSetup }): ReactNode {
  const { questions, event, days, brand, closed } = props.setup;
  const isFull = useFullSlots(event);
  const summaryFor = ({ preferred_day, preferred_time = '' }: Entries): Summary => {
    const day = days.find(({ date }) => date === preferred_day);
    const caveat = isFull(day?.value ?? '', preferred_time) ? FULL : LIMITED;
    return {
      summary: `${day?.label}, das ${day?.slots.find(({ value }) => value === preferred_time)?.label}`,
      caveat: event.slotCapacity > 0 ? caveat : undefined,
    };
  };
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
      summaryFor={summaryFor}
      closed={!event.bookingsOpen && <EmptyState icon={CalendarOff} {...closed} />}
      questionsFor={({ preferred_day }) => withSlots(questions, days, preferred_day, isFull)}
      busyLabel="Agendando..."
      againLabel="Fazer outro agendamento"
      successTitle="Agendamento realizado com sucesso!"
      failure={{
        title: 'Erro ao agendar',
        description: 'Tente novamente ou entre em contato conosco diretamente.',
      }}
      actions={(booking) => (
        <Button icon={CalendarPlus} onClick={() => saveToCalendar(booking, event, brand)}>
          Adicionar à minha agenda
        </Button>
      )}
    />
  );
}
