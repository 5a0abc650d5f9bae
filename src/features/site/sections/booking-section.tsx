import { clsx } from 'clsx';
import { Gift, type LucideIcon, MapPin, Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { linesOf } from '@/domain/formats/words';
import { eventWording } from '@/domain/site/content/wording';
import { standOf } from '@/domain/site/events';
import { useDocument } from '@/store/documents/use-document';
import type { SectionProps } from '../page-context';
import { FormCard } from '../parts/form-card';
import { CheckList } from '../parts/lists';
import { Heading, Section } from '../parts/section';

interface SideCardProps {
  icon: LucideIcon;
  title: string;
  dark?: boolean;
  children: ReactNode;
}

function SideCard({ icon: Icon, title, dark, children }: SideCardProps): ReactNode {
  return (
    <div className={clsx('rounded-3xl bg-page p-6 lg:p-7', dark ? 'on-ink' : 'border')}>
      <h3 className="mb-4 flex items-center gap-3 text-lg font-semibold tracking-tight text-heading">
        <Icon aria-hidden className="size-5 shrink-0 text-brand-strong" />
        {title}
      </h3>
      {children}
    </div>
  );
}

export function BookingSection({ content, page, form }: SectionProps<'booking'>): ReactNode {
  const event = page.event!;
  const t = useDocument(eventWording);
  const place = [event.venue, standOf(event)].filter(Boolean);
  return (
    <Section>
      <Heading
        of={{
          eyebrow: content.bookingEyebrow,
          title: content.bookingTitle,
          subtitle: content.bookingText,
        }}
      />
      <div className="mt-10 grid grid-cols-1 items-start gap-6 lg:mt-14 lg:grid-cols-[7fr_4fr]">
        <FormCard>{form}</FormCard>
        <div className="grid grid-cols-1 gap-4">
          {place.length > 0 && (
            <SideCard icon={MapPin} title={t.place}>
              {place.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </SideCard>
          )}
          {event.offer && (
            <SideCard icon={Gift} title={t.offer} dark>
              <CheckList items={linesOf(event.offer)} />
              {event.offerTerms && (
                <p className="mt-5 border-t pt-4 text-xs/relaxed">{event.offerTerms}</p>
              )}
            </SideCard>
          )}
          {event.presentations && (
            <SideCard icon={Presentation} title={t.presentations}>
              {event.presentations}
            </SideCard>
          )}
        </div>
      </div>
    </Section>
  );
}
