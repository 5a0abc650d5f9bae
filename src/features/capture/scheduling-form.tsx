import { CalendarOff, CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { bookingForm } from '@/domain/content/booking-form';
import { logo } from '@/domain/content/brand';
import type { FairEvent } from '@/domain/content/events';
import { optionWording } from '@/domain/content/wording';
import { eventDays } from '@/domain/events';
import { bookingQuestions } from '@/domain/leads/booking-questions';
import { withCustom } from '@/domain/leads/custom-answers';
import type { NewLead } from '@/domain/leads/lead';
import type { Entries } from '@/domain/leads/questions';
import { useDocument } from '@/store/documents/use-document';
import { useFullSlots } from '@/store/outbox/use-full-slots';
import { Button } from '@/ui/button';
import { download } from '@/ui/download';
import { EmptyState } from '@/ui/empty-state';
import { notify } from '@/ui/toast';
import { CaptureFlow, type CaptureOptions, type Summary } from './capture-flow';

const FULL =
  'Este horário está lotado. Seu pedido deve entrar na lista de espera, e nossa equipe vai propor outro.';
const LIMITED =
  'As vagas são limitadas. Se este horário lotar antes do envio, você entra na lista de espera.';

async function saveToCalendar(booking: NewLead, event: FairEvent, brand: string): Promise<void> {
  try {
    const { bookingCalendar } = await import('@/domain/leads/booking-calendar');
    download(
      new Blob([bookingCalendar(booking, event, brand)], { type: 'text/calendar' }),
      `${event.slug}.ics`,
    );
  } catch {
    notify({
      tone: 'danger',
      title: 'Não foi possível criar o arquivo de agenda',
      description: 'Seu pedido de reunião continua valendo.',
    });
  }
}

export function SchedulingForm({
  event,
  ...options
}: CaptureOptions & { event: FairEvent }): ReactNode {
  const brand = useDocument(logo).text;
  const form = useDocument(bookingForm);
  const labels = useDocument(optionWording);
  const days = eventDays(event);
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
      {...options}
      form="scheduling"
      name={`scheduling:${event.id}`}
      contextFor={({ preferred_day }) => ({
        event: event.slug,
        event_id: event.id,
        date: preferred_day,
      })}
      summaryFor={summaryFor}
      closed={
        !event.bookingsOpen && (
          <EmptyState icon={CalendarOff} title={form.closedTitle} description={form.closedText} />
        )
      }
      questionsFor={({ preferred_day }) =>
        withCustom(
          bookingQuestions(days, preferred_day, isFull, form.fields, labels),
          form.questions,
        )
      }
      webhookUrl={event.webhookUrl}
      submitLabel={form.submitButtonText}
      busyLabel="Agendando..."
      againLabel="Fazer outro agendamento"
      success={{
        title: 'Agendamento realizado com sucesso!',
        description: form.successMessage,
      }}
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
