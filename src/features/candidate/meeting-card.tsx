import { clsx } from 'clsx';
import { CalendarClock, CalendarPlus, Check, MapPin, Video } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CandidateMeeting, MeetingAnswer } from '@/domain/candidate/candidate';
import { candidateCalendar, type ShownMeeting, shownMeeting } from '@/domain/candidate/meeting';
import { isDay } from '@/domain/formats/time';
import { isCallLink } from '@/domain/pipeline/whatsapp-template';
import { logo } from '@/domain/site/content/brand';
import { events } from '@/domain/site/content/events';
import { useDocument } from '@/store/documents/use-document';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { download } from '@/ui/download';
import { Notice } from '@/ui/notice';
import { AnotherTime } from './another-time';

interface MeetingCardProps {
  meeting: CandidateMeeting;
  busy: boolean;
  /** Resolves to whether the server took the answer. */
  onAnswer: (answer: MeetingAnswer, message?: string) => Promise<boolean>;
}

const STATES: Partial<Record<CandidateMeeting['state'], string>> = {
  requested: 'Você pediu este horário. Nossa equipe ainda vai confirmá-lo.',
  waitlisted: 'Você está na lista de espera deste horário.',
  cancelled: 'Este horário foi cancelado. Para marcar outro, fale com seu consultor.',
};

function When({ day, start, end, isOff }: ShownMeeting & { isOff: boolean }): ReactNode {
  const written = (parts: Intl.DateTimeFormatOptions): string =>
    new Date(day).toLocaleDateString('pt-BR', { ...parts, timeZone: 'UTC' });
  return (
    <div className="flex items-center gap-4">
      <p
        aria-hidden
        className={clsx(
          'grid size-16 shrink-0 content-center rounded-2xl text-center',
          isOff ? 'bg-surface text-muted' : 'bg-brand-soft text-brand-strong',
        )}
      >
        <span className="eyebrow">{written({ month: 'short' }).replace('.', '')}</span>
        <span className="font-heading text-2xl/7 font-bold">{written({ day: 'numeric' })}</span>
      </p>
      <p className={clsx('text-sm text-muted', isOff && 'line-through')}>
        <strong className="block text-base font-semibold text-heading first-letter:uppercase">
          {written({ weekday: 'long', day: 'numeric', month: 'long' })}
        </strong>{' '}
        {start
          ? `${end ? `Das ${start} às ${end}` : `Às ${start}`} (horário de Brasília)`
          : 'Horário a combinar'}
      </p>
    </div>
  );
}

/** The punctuation that follows an address belongs to the sentence. */
const ADDRESS = /(https?:\/\/\S*[^\s.,;:!?)])/i;

function Place({ place }: { place: string }): ReactNode {
  const Icon = isCallLink(place) ? Video : MapPin;
  return (
    <p className="flex items-center gap-3 rounded-xl bg-surface px-4 text-sm wrap-anywhere">
      <Icon aria-hidden className="size-4.5 shrink-0 text-muted" />
      {isCallLink(place) ? (
        <a
          href={place}
          target="_blank"
          rel="noreferrer"
          className="py-3 font-medium text-brand-strong underline"
        >
          Entrar na chamada ({new URL(place).hostname})
        </a>
      ) : (
        <span className="py-3">
          {place.split(ADDRESS).map((part, at) =>
            isCallLink(part) ? (
              <a
                key={at}
                href={part}
                target="_blank"
                rel="noreferrer"
                className="py-3 font-medium text-brand-strong underline"
              >
                {part}
              </a>
            ) : (
              part
            ),
          )}
        </span>
      )}
    </p>
  );
}

export function MeetingCard({ meeting, busy, onAnswer }: MeetingCardProps): ReactNode {
  const { plan, state, answer, is_open, event } = meeting;
  const { text: brand } = useDocument(logo);
  const fair = useDocument(events).items.find(({ id }) => id === meeting.fair);
  const [isAsking, setAsking] = useState(false);
  const shown = shownMeeting(meeting, fair);
  const isOff = state === 'cancelled';
  const hasPlace = is_open && state !== 'waitlisted';
  if (!isDay(shown.day)) return null;

  function addToCalendar(): void {
    const file = candidateCalendar(shown, { ...event, summary: `Reunião com ${brand}` });
    download(new Blob([file], { type: 'text/calendar' }), 'reuniao.ics');
  }

  return (
    <Card
      title={plan.booking ? `Sua reunião na ${fair?.name ?? 'feira'}` : 'Sua reunião'}
      description={STATES[state] ?? (!is_open && 'O horário de início já passou.')}
    >
      <div className="grid grid-cols-1 gap-4">
        <When {...shown} isOff={isOff} />
        {shown.place && !isOff && <Place place={shown.place} />}
        <div role="status" className="empty:hidden">
          {!isOff && answer === 'confirmed' && (
            <Notice tone="success">Você confirmou sua presença.</Notice>
          )}
          {is_open && answer === 'anotherTime' && (
            <Notice>
              Você pediu outro horário. Esta página mostra o novo assim que ele for combinado.
            </Notice>
          )}
        </div>
        {is_open && isAsking && (
          <AnotherTime
            busy={busy}
            onSend={async (message) => (await onAnswer('anotherTime', message)) && setAsking(false)}
            onClose={() => setAsking(false)}
          />
        )}
        {is_open && !isAsking && (
          <div className="flex flex-wrap gap-2 *:flex-auto">
            {hasPlace && answer !== 'confirmed' && (
              <Button
                variant={answer ? 'secondary' : 'accent'}
                size={answer ? 'md' : 'lg'}
                icon={Check}
                disabled={busy}
                onClick={() => onAnswer('confirmed')}
                className="w-full"
              >
                {answer ? 'Manter este horário' : 'Confirmar presença'}
              </Button>
            )}
            {hasPlace && (
              <Button variant="secondary" icon={CalendarPlus} onClick={addToCalendar}>
                Adicionar à agenda
              </Button>
            )}
            <Button variant="secondary" icon={CalendarClock} onClick={() => setAsking(true)}>
              Pedir outro horário
            </Button>
          </div>
        )}
      </div>
    </Card>
  );
}
