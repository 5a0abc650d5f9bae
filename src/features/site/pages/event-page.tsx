import { CalendarDays, MapPin, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { eventPage } from '@/domain/content/event-page';
import type { FairEvent } from '@/domain/content/events';
import { eventDates } from '@/domain/events';
import { formatCount } from '@/domain/figures';
import { useDocument } from '@/store/documents/use-document';
import { Facts } from '../parts/figures';
import { Hero, HeroPicture } from '../parts/hero';
import { FeatureCards } from '../parts/lists';
import { PageHead } from '../parts/page-head';
import { Heading, Section } from '../parts/section';
import { Video } from '../parts/video';
import { BookingSection } from '../sections/booking-section';
import { EventDetails, EventStand } from '../sections/event-details';

export function EventPage({ event, form }: { event: FairEvent; form: ReactNode }): ReactNode {
  const page = useDocument(eventPage);
  const dates = eventDates(event);
  return (
    <>
      <PageHead
        title={event.name}
        description={`${dates}. ${page.subtitle}`}
        picture={page.image}
      />
      <Hero
        eyebrow={page.eyebrow}
        title={`${page.invitation} ${event.name}`}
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
        <Facts
          items={[
            { icon: CalendarDays, label: 'Quando', text: dates },
            { icon: MapPin, label: 'Onde', text: event.venue },
            {
              icon: Users,
              label: 'Público',
              text: event.visitors > 0 ? `Mais de ${formatCount(event.visitors)} visitantes` : '',
            },
          ]}
        />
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
