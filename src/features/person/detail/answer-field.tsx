import type { ReactNode } from 'react';
import { bookingQuestions } from '@/domain/capture/booking-questions';
import { withCustom } from '@/domain/capture/custom-answers';
import { leadQuestions } from '@/domain/capture/lead-questions';
import { type EditableAnswer, editableAnswers } from '@/domain/people/editable-answers';
import { fieldLabel } from '@/domain/people/labels';
import { answersOf, bookingLeadsOf, type Person } from '@/domain/people/person';
import { bookingForm } from '@/domain/site/content/booking-form';
import { contactForm } from '@/domain/site/content/contact-form';
import { models } from '@/domain/site/content/models';
import { useDocument } from '@/store/documents/use-document';
import { useLabels } from '@/store/leads/use-labels';
import { InputField, SelectField, TextareaField } from '@/ui/labelled-controls';

/** As on the public forms. */
const LIMITS = { short: 120, long: 2000 };

/** The lead form's questions, the booking form's for someone who has booked, and any other that they answered. */
export function useEditableAnswers(person: Person): EditableAnswer[] {
  const [contact, booking] = [useDocument(contactForm), useDocument(bookingForm)];
  const { items } = useDocument(models);
  const ofBooking = withCustom(bookingQuestions(booking.fields), booking.questions);
  const everyField = contact.fields.map((field) => ({ ...field, enabled: true }));
  const asked = [
    ...withCustom(leadQuestions(contact.fields, items), contact.questions),
    ...(bookingLeadsOf(person).length > 0 ? ofBooking : []),
  ];
  return editableAnswers(answersOf(person), asked, [
    ...leadQuestions(everyField, items),
    ...ofBooking,
  ]);
}

interface AnswerFieldProps {
  answer: EditableAnswer;
  value: string;
  onChange: (value: string) => void;
}

export function AnswerField({ answer, value, onChange }: AnswerFieldProps): ReactNode {
  const { name, wording, values, isLong } = answer;
  const labels = useLabels();
  const label = wording ?? fieldLabel(name, labels.language);
  if (values) {
    const options = values.map((id) => ({ id, name: labels.value(name, id) || '—' }));
    return <SelectField label={label} options={options} value={value} onChoose={onChange} />;
  }
  const Typed = isLong ? TextareaField : InputField;
  return (
    <Typed
      label={label}
      className={isLong ? 'col-span-full' : undefined}
      maxLength={LIMITS[isLong ? 'long' : 'short']}
      value={value}
      onChange={({ target }: { target: { value: string } }) => onChange(target.value)}
    />
  );
}
