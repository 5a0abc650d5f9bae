import { CalendarDays, MapPin, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { eventPage } from '@/domain/documents/event-page';
import type { FairEvent } from '@/domain/documents/events';
import { eventDates } from '@/domain/events';
import { formatCount } from '@/domain/figures';
import { useDocument } from '@/store/use-document';
import { Hero, HeroPicture } from '../parts/hero';
import { IconTile } from '../parts/icon';
import { FeatureCards } from '../parts/lists';
import { PageHead } from '../parts/page-head';
import { Heading, Section } from '../parts/section';
import { Video } from '../parts/video';
import { BookingSection } from '../sections/booking-section';
import { EventDetails, EventStand } from '../sections/event-details';

export function EventPage({ event, form }: { event: FairEvent; form: ReactNode }): ReactNode {
  const page = useDocument(eventPage);
  const dates = eventDates(event);
  const facts = [
    { icon: CalendarDays, text: dates },
    { icon: MapPin, text: event.venue },
    {
      icon: Users,
      text: event.visitors > 0 && `Mais de ${formatCount(event.visitors)} visitantes`,
    },
  ].filter(({ text }) => text);
  return (
    <>
      <PageHead
        title={event.name}
        description={`${dates}. ${page.subtitle}`}
        picture={page.image}
      />
      <Hero
        eyebrow={page.eyebrow}
        title={`Encontro marcado: ${event.name}`}
        subtitle={page.subtitle}
        actions={[
          [page.button, '#agendamento'],
          [page.secondButton, '#estande'],
        ]}
        media={
          event.videoUrl ? (
            <Video url={event.videoUrl} title={event.name} cover={page.image} />
          ) : (
            page.image && <HeroPicture src={page.image} />
          )
        }
      >
        <ul className="grid grid-cols-1 gap-4 md:grid-cols-3">
          {facts.map(({ icon, text }, index) => (
            <li
              key={index}
              className="flex items-center gap-4 font-semibold tracking-tight text-heading lg:text-xl"
            >
              <IconTile icon={icon} large />
              <span className="min-w-0">{text}</span>
            </li>
          ))}
        </ul>
      </Hero>
      <EventDetails event={event} />
      <EventStand event={event} />
      <Section id="beneficios">
        <Heading of={{ title: page.benefitsTitle }} centred />
        <FeatureCards items={page.benefits} className="mt-10 md:grid-cols-3 lg:mt-14" />
      </Section>
      <BookingSection event={event} form={form} />
    </>
  );
}
