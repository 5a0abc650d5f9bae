import { createFileRoute } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { events, type FairEvent } from '@/domain/content/events';
import { findEvent } from '@/domain/event-addresses';
import { SchedulingForm } from '@/features/capture/scheduling-form';
import { EventPage } from '@/features/site/pages/event-page';
import { NotFoundPage } from '@/features/site/pages/not-found-page';
import { useDocument } from '@/store/documents/use-document';

/** Admins choose each event's address, so any path that no other route takes may be one. */
export const Route = createFileRoute('/_site/$')({ component: EventOrNotFound });

function EventOrNotFound(): ReactNode {
  const slug = Route.useParams()._splat?.toLowerCase();
  // A visitor keeps their confirmation even if the event is removed while they look at it.
  const [booked, setBooked] = useState<FairEvent[]>([]);
  const event = findEvent(useDocument(events).items, slug) ?? findEvent(booked, slug);
  if (!event) return <NotFoundPage />;
  const onCaptured = (): void => setBooked([{ ...event, bookingsOpen: false }]);
  return (
    <EventPage
      key={event.id}
      event={event}
      form={<SchedulingForm event={event} onCaptured={onCaptured} />}
    />
  );
}
