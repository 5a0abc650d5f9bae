import { Car, MapPin, Presentation, TrainFront, Users, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { eventWording } from '@/domain/site/content/wording';
import { eventDays, standOf } from '@/domain/site/events';
import { useDocument } from '@/store/documents/use-document';
import type { SectionProps } from '../page-context';
import { ContactList } from '../parts/contact-list';
import { IllustratedSection } from '../parts/illustrated-section';
import { IconRow } from '../parts/lists';
import { Heading, Section } from '../parts/section';

export function EventDetails({ content, page }: SectionProps<'eventDetails'>): ReactNode {
  const event = page.event!;
  const t = useDocument(eventWording);
  return (
    <Section>
      <Heading of={{ eyebrow: content.detailsEyebrow, title: content.detailsTitle }} />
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
          <IconRow icon={MapPin} title={t.address}>
            {event.address}
          </IconRow>
        )}
        {event.parking && (
          <IconRow icon={Car} title={t.parking}>
            {event.parking}
          </IconRow>
        )}
        {event.transit && (
          <IconRow icon={TrainFront} title={t.transit}>
            {event.transit}
          </IconRow>
        )}
      </ul>
    </Section>
  );
}

export function EventStand({ content, page }: SectionProps<'eventStand'>): ReactNode {
  const event = page.event!;
  const t = useDocument(eventWording);
  return (
    <IllustratedSection picture={event.mapImage} pictureFirst>
      <Heading of={{ eyebrow: content.standEyebrow, title: content.standTitle }} />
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
        {content.team && (
          <IconRow icon={Users} title={t.team}>
            {content.team}
          </IconRow>
        )}
        {event.presentations && (
          <IconRow icon={Presentation} title={t.presentations}>
            {event.presentations}
          </IconRow>
        )}
        <IconRow icon={MessageCircle} title={t.contact}>
          {content.contact}
          <ContactList />
        </IconRow>
      </ul>
    </IllustratedSection>
  );
}
