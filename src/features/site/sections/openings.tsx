import { CalendarDays, MapPin, Users, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { instantOf } from '@/domain/capture/slots';
import { formatMoney } from '@/domain/formats/money';
import { claims } from '@/domain/site/content/claims';
import type { FairEvent } from '@/domain/site/content/events';
import { homeIntro } from '@/domain/site/content/home-sections';
import { captions, eventWording, modelWording, withModel } from '@/domain/site/content/wording';
import { eventDates, eventDays } from '@/domain/site/events';
import { formatCount, formatMonths, shortMoney } from '@/domain/site/figures';
import { ownDocument } from '@/domain/site/pages/page-documents';
import { SECTION_TYPES } from '@/domain/site/pages/section-types';
import { useDocument } from '@/store/documents/use-document';
import { behaviour } from '../behaviours/behaviours';
import { type SectionProps, useAnchor } from '../page-context';
import { Facts, Figures } from '../parts/figures';
import { Hero, HeroPicture } from '../parts/hero';
import { EstimateNote } from '../parts/marks';
import { Video } from '../parts/video';

export function HomeHero({ content, page }: SectionProps<'homeHero'>): ReactNode {
  const intro = useDocument(ownDocument(page, homeIntro));
  const figures = useDocument(claims);
  const t = useDocument(captions);
  return (
    <Hero
      title={content.title}
      subtitle={content.subtitle}
      eyebrow={intro.eyebrow}
      actions={[
        [intro.button, '#contato'],
        [intro.secondButton, useAnchor('franquias')],
      ]}
      media={content.imageSrc && <HeroPicture src={content.imageSrc} />}
    >
      <Figures
        className="grid-cols-[auto_auto_auto] justify-between md:grid-cols-3"
        items={[
          [`+${formatCount(figures.awards)}`, t.awards],
          [`+${formatCount(figures.franchisees)}`, t.franchisees],
          [shortMoney(figures.monthlySales), t.monthlySales],
        ]}
      />
    </Hero>
  );
}

export function ModelHero({ content, page }: SectionProps<'modelHero'>): ReactNode {
  const model = page.model!;
  const details = useDocument(ownDocument(page, SECTION_TYPES.advantages.document));
  const t = useDocument(modelWording);
  return (
    <Hero
      title={content.title}
      subtitle={content.subtitle}
      eyebrow={withModel(details.badge, model)}
      actions={[
        [details.button, '#contato'],
        [details.secondButton, '#contato'],
      ]}
      media={content.imageSrc && <HeroPicture src={content.imageSrc} />}
    >
      <Facts
        items={[
          { icon: Wallet, label: t.investment, text: formatMoney(model.investment) },
          { icon: MapPin, label: t.place, text: model.place },
          { icon: Users, label: t.team, text: model.team },
        ]}
      />
    </Hero>
  );
}

export function SegmentHero({ content, page }: SectionProps<'segmentHero'>): ReactNode {
  const segment = page.segment!;
  const t = useDocument(captions);
  return (
    <Hero
      eyebrow={content.eyebrow}
      title={content.title}
      subtitle={content.subtitle}
      actions={[
        [content.button, '#contato'],
        [content.secondButton, useAnchor('beneficios')],
      ]}
      media={content.image && <HeroPicture src={content.image} />}
    >
      <Figures
        className="grid-cols-2 md:grid-cols-4"
        items={[
          [`+${formatCount(segment.partners)}`, t.partners],
          [`${segment.satisfaction}%`, t.satisfaction],
          [shortMoney(segment.revenue).replace(/\smil$/, 'k'), t.revenue],
          [formatMonths(segment.roiMonths), t.roiMonths],
        ]}
      />
      <EstimateNote className="mt-8" />
    </Hero>
  );
}

/** It shows once the last slot has passed, as the form's notice does. */
function EndedMark({ event }: { event: FairEvent }): ReactNode {
  const ends = eventDays(event).flatMap(({ date, slots }) =>
    slots.map(({ end }) => instantOf(date, end)),
  );
  const last = Math.max(...ends);
  return (
    <p
      key={last}
      hidden
      data-from={last}
      {...behaviour('shownFrom')}
      className="rounded-full border border-transparent bg-on-ink px-3.5 py-1.5 text-sm font-semibold text-ink"
    >
      Feira encerrada
    </p>
  );
}

export function EventHero({ content, page }: SectionProps<'eventHero'>): ReactNode {
  const event = page.event!;
  const t = useDocument(eventWording);
  const audience =
    event.visitors > 0 ? `${t.moreThan} ${formatCount(event.visitors)} ${t.visitors}` : '';
  return (
    <Hero
      eyebrow={content.eyebrow}
      status={<EndedMark event={event} />}
      subtitle={content.subtitle}
      title={`${content.invitation} ${event.name}`}
      actions={[
        [content.button, '#agendamento'],
        [content.secondButton, useAnchor('estande')],
      ]}
      media={
        event.videoUrl ? (
          <Video url={event.videoUrl} title={event.name} cover={content.image} />
        ) : (
          content.image && <HeroPicture src={content.image} />
        )
      }
    >
      <Facts
        items={[
          { icon: CalendarDays, label: t.when, text: eventDates(event) },
          { icon: MapPin, label: t.where, text: event.venue },
          { icon: Users, label: t.audience, text: audience },
        ]}
      />
    </Hero>
  );
}
