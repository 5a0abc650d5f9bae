import { Car, MapPin, Presentation, TrainFront, Users, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { eventPage } from '@/domain/content/event-page';
import type { FairEvent } from '@/domain/content/events';
import { eventDays, standOf } from '@/domain/events';
import { useDocument } from '@/store/documents/use-document';
import { ContactList } from '../parts/contact-list';
import { IllustratedSection } from '../parts/illustrated-section';
import { IconRow } from '../parts/lists';
import { Heading, Section } from '../parts/section';

export function EventDetails({ event }: { event: FairEvent }): ReactNode {
  const { detailsTitle } = useDocument(eventPage);
  return (
    <Section id="evento">
      <Heading of={{ eyebrow: 'Datas e acesso', title: detailsTitle }} />
      <ul className="mt-10 grid grid-cols-2 gap-3 md:grid-cols-4 lg:mt-14 lg:gap-5">
        {eventDays(event).map(({ date, weekday, hours, label }) => (
          <li
            key={date}
            data-reveal
            className="reveal overflow-hidden rounded-3xl border text-center shadow-card"
          >
            <p className="bg-ink py-3 font-semibold text-on-ink">{weekday}</p>
            <time dateTime={date} className="block py-5 text-muted lg:py-8">
              <span className="block font-heading text-display text-heading">
                {Number(date.slice(8))}
              </span>{' '}
              {label.replace(/^.*\d /, '')}
            </time>
            <p className="border-t border-dashed px-2 py-3 font-semibold text-brand-strong">
              {hours}
            </p>
          </li>
        ))}
      </ul>
      <ul className="mt-12 grid grid-cols-1 gap-8 md:grid-cols-3">
        {event.address && (
          <IconRow icon={MapPin} title="Endereço">
            {event.address}
          </IconRow>
        )}
        {event.parking && (
          <IconRow icon={Car} title="De carro">
            {event.parking}
          </IconRow>
        )}
        {event.transit && (
          <IconRow icon={TrainFront} title="De transporte público">
            {event.transit}
          </IconRow>
        )}
      </ul>
    </Section>
  );
}

export function EventStand({ event }: { event: FairEvent }): ReactNode {
  const page = useDocument(eventPage);
  return (
    <IllustratedSection id="estande" ground="ink" picture={event.mapImage} pictureFirst>
      <Heading of={{ eyebrow: 'Localização', title: page.standTitle }} />
      {standOf(event) && (
        <p className="border-y py-5 text-lg">
          {event.stand && (
            <span className="block font-heading text-figure text-brand-strong">
              Estande {event.stand}
            </span>
          )}{' '}
          {event.pavilion}
        </p>
      )}
      <ul className="grid grid-cols-1 gap-6">
        {page.team && (
          <IconRow icon={Users} title="Nossa equipe">
            {page.team}
          </IconRow>
        )}
        {event.presentations && (
          <IconRow icon={Presentation} title="Apresentações">
            {event.presentations}
          </IconRow>
        )}
        <IconRow icon={MessageCircle} title="Contato direto">
          {page.contact}
          <ContactList />
        </IconRow>
      </ul>
    </IllustratedSection>
  );
}
