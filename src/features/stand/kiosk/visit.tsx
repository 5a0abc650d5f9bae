import { CalendarClock, Columns3, Handshake, House } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { NewLead } from '@/domain/capture/lead';
import { firstName } from '@/domain/formats/text';
import type { FairEvent } from '@/domain/site/content/events';
import { models } from '@/domain/site/content/models';
import { kioskWording, withModel } from '@/domain/site/content/wording';
import { useDocument } from '@/store/documents/use-document';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Brand } from '../brand';
import { useParts } from '../parts';
import { Farewell, IdleWarning } from './idle';
import { useOpenAnswers } from './use-open-answers';

const IDLE_SECONDS = 80;
const FAREWELL_SECONDS = 15;

const STEPS = [
  { id: 'models', icon: Columns3 },
  { id: 'lead', icon: Handshake },
  { id: 'meeting', icon: CalendarClock },
] as const;

type StepId = (typeof STEPS)[number]['id'];

const TITLE = 'mb-6 text-center text-2xl font-bold tracking-tight text-heading sm:text-4xl';
const FORM_CARD = 'mx-auto max-w-4xl rounded-3xl border bg-page p-5 shadow-card sm:p-8';

/** Says whose details a form will use, since the next person may have stepped up. */
function SamePerson({
  onOther,
  ...notice
}: {
  title: string;
  children?: ReactNode;
  onOther: () => void;
}): ReactNode {
  const other = (
    <Button variant="secondary" onClick={onOther}>
      Sou outra pessoa
    </Button>
  );
  return <Notice {...notice} className="mb-5" action={other} />;
}

export function Visit({ event, onEnd }: { event?: FairEvent; onEnd: () => void }): ReactNode {
  const { ModelComparison, LeadForm, BookingForm } = useParts();
  const [step, setStep] = useState<StepId>('models');
  const [chosen, setChosen] = useState<string>();
  const model = useDocument(models).items.find(({ id }) => id === chosen);
  // What was just left in each form, which the other one does not ask for again.
  const [contact, setContact] = useState<NewLead>();
  const [booking, setBooking] = useState<NewLead>();
  const [round, setRound] = useState(0);
  const [finished, setFinished] = useState(false);
  // A visitor keeps their confirmation even if the event is removed while they look at it.
  const [closed] = useState(event && { ...event, bookingsOpen: false });
  const fair = event ?? closed;
  const steps = STEPS.filter(({ id }) => id !== 'meeting' || event?.bookingsOpen);
  useOpenAnswers(finished && step === 'lead' ? contact?.id : undefined);

  const t = useDocument(kioskWording);
  const title = step === 'lead' && model ? withModel(t.modelTitle, model) : t[`${step}Title`];

  const open = (id: StepId): void => {
    // Whoever moves on from a confirmation may be the next person, so they get empty forms.
    if (finished) {
      setRound(round + 1);
      setFinished(false);
      setChosen(undefined);
      const leftBoth = contact && booking;
      if (leftBoth || id === 'lead') setContact(undefined);
      if (leftBoth || id === 'meeting') setBooking(undefined);
    }
    setStep(id);
    scrollTo(0, 0);
  };
  const choose = (id: string): void => {
    open('lead');
    setChosen(id);
  };
  const keep = (lead: NewLead): void => {
    (lead.form_id === 'contact' ? setContact : setBooking)(lead);
    setFinished(true);
  };

  return (
    <div className="min-h-dvh bg-surface select-none [&_input,&_textarea]:select-text">
      <header className="top-0 z-10 flex flex-wrap items-center justify-between gap-x-6 gap-y-3 bg-ink px-4 py-3 text-on-ink [--focus:var(--on-ink)] sm:sticky sm:px-8 short:static">
        <Brand />
        <nav aria-label="Estande" className="order-last flex w-full gap-2 lg:order-none lg:w-auto">
          {steps.map(({ id, icon: Icon }) => (
            <button
              key={id}
              type="button"
              aria-current={id === step}
              onClick={() => open(id)}
              className="flex min-h-13 flex-auto items-center justify-center gap-2 rounded-xl bg-ink-raised px-2 text-sm font-semibold aria-[current=true]:bg-page aria-[current=true]:text-heading sm:px-5 sm:text-base"
            >
              <Icon aria-hidden className="size-5 max-sm:hidden" />
              {t[id]}
            </button>
          ))}
        </nav>
        <Button variant="onInk" icon={House} onClick={onEnd}>
          {t.end}
        </Button>
      </header>

      {/* Hidden steps stay mounted, so that a look at the models does not empty a form. */}
      <main className="mx-auto max-w-7xl p-4 sm:px-8 sm:pt-5" key={round}>
        <h1 className={finished ? 'sr-only' : TITLE}>
          {finished ? 'Obrigado pela visita!' : title}
        </h1>
        <div hidden={step !== 'models'}>
          <ModelComparison
            action={({ id, name }) => (
              <Button variant="accent" className="w-full px-1!" onClick={() => choose(id)}>
                {withModel(t.choose, { name })}
              </Button>
            )}
          />
        </div>
        <div id="contato" hidden={step !== 'lead'} className={FORM_CARD}>
          {booking && !finished && (
            <SamePerson
              title={`Contato de ${firstName(booking.data.name) || 'quem acabou de agendar'}`}
              onOther={() => setBooking(undefined)}
            >
              Vamos usar os dados do seu pedido de reunião.
            </SamePerson>
          )}
          <LeadForm model={chosen} booking={booking} focused={step === 'lead'} onCaptured={keep} />
        </div>
        {fair && (
          <div id="agendamento" hidden={step !== 'meeting'} className={FORM_CARD}>
            {contact && !finished && (
              <SamePerson
                title={`Agendando para ${firstName(contact.data.name) || 'quem acabou de deixar o contato'}`}
                onOther={() => setContact(undefined)}
              />
            )}
            <BookingForm event={fair} contact={contact} onCaptured={keep} />
          </div>
        )}
        {finished ? (
          <Farewell seconds={FAREWELL_SECONDS} onIdle={onEnd}>
            {step === 'lead' && event?.bookingsOpen && (
              <Button
                variant="secondary"
                size="lg"
                icon={CalendarClock}
                onClick={() => open('meeting')}
              >
                {t.book}
              </Button>
            )}
          </Farewell>
        ) : (
          <IdleWarning seconds={IDLE_SECONDS} onIdle={onEnd} />
        )}
      </main>
    </div>
  );
}
