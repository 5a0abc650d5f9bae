import type { ReactNode } from 'react';
import { bookingQuestions } from '@/domain/capture/booking-questions';
import { bookingFormSetup, leadFormSetup } from '@/domain/capture/form-setup';
import type { NewLead } from '@/domain/capture/lead';
import { personalAnswers, type Question } from '@/domain/capture/questions';
import { contactForm } from '@/domain/site/content/contact-form';
import type { FairEvent } from '@/domain/site/content/events';
import { models } from '@/domain/site/content/models';
import { kioskWording, optionWording } from '@/domain/site/content/wording';
import { standQuestions } from '@/domain/stand/stand-questions';
import { useDocument, useStoredDocuments } from '@/store/documents/use-document';
import { LaterAnswers } from './later-answers';
import { LeadForm } from './lead-form';
import { SchedulingForm } from './scheduling-form';

function useStandQuestions(model?: string): ReturnType<typeof standQuestions> {
  return standQuestions(
    useDocument(contactForm).fields,
    useDocument(models).items,
    model,
    useDocument(kioskWording),
    useDocument(optionWording),
  );
}

interface StandFormProps {
  onCaptured: (lead: NewLead) => void;
}

/** It does not ask again for what its visitor has just given in a `booking`. */
export function StandLeadForm({
  model,
  booking,
  focused,
  onCaptured,
}: StandFormProps & { model?: string; booking?: NewLead; focused: boolean }): ReactNode {
  const { asked, offered, given } = useStandQuestions(model);
  const known = personalAnswers(booking?.data ?? {});
  const followUp = ({ id }: NewLead): ReactNode => <LaterAnswers id={id} questions={offered} />;
  return (
    <LeadForm
      setup={leadFormSetup(useStoredDocuments(), model)}
      stand={{
        shorten: (questions) => [
          ...asked.filter(({ name }) => !known[name]),
          ...questions.filter(({ onStand }) => onStand),
        ],
        given: { ...given, ...known },
        follows: booking?.id,
        optIn: booking?.context.marketing_opt_in,
        focused,
        followUp: offered.length > 0 ? followUp : undefined,
      }}
      onCaptured={onCaptured}
    />
  );
}

/** It asks for a day and a time and, of a visitor who has left no `contact`, what the lead form would. */
export function StandBookingForm({
  event,
  contact,
  onCaptured,
}: StandFormProps & { event: FairEvent; contact?: NewLead }): ReactNode {
  const { asked } = useStandQuestions();
  const shorten = (questions: Question[]): Question[] =>
    questions.flatMap((question) => {
      if (question.onStand || question.name.startsWith('preferred_')) return question;
      return (!contact && asked.find(({ name }) => name === question.name)) || [];
    });
  const given = bookingQuestions().map(({ name }) => [name, contact?.data[name] ?? '']);
  return (
    <SchedulingForm
      setup={bookingFormSetup(useStoredDocuments(), event)}
      stand={{
        shorten,
        given: Object.fromEntries(given),
        follows: contact?.id,
        optIn: contact?.context.marketing_opt_in,
      }}
      onCaptured={onCaptured}
    />
  );
}
