import { type ReactNode, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { contactsDiffer } from '@/domain/candidate/link-contacts';
import { tidyText } from '@/domain/formats/text';
import { type Contact, tidyContact } from '@/domain/people/contact';
import { answersOf, type Person } from '@/domain/people/person';
import { textOf } from '@/domain/people/summary';
import { together } from '@/domain/pipeline/gestures';
import { correctAnswers, correctDetails } from '@/domain/pipeline/record-gestures';
import { CONTACT_FIELDS } from '@/domain/pipeline/work';
import { useHoldUpdates } from '@/store/browser/activity';
import { FormDialog } from '@/ui/form-dialog';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useActions } from '../actions/use-actions';
import { AnswerField, useEditableAnswers } from '../detail/answer-field';
import { correctionWarning } from '../page/correction-warning';
import { ContactInput, MatchNotice, type MatchProps, OtherDetails } from './contact-input';
import { contactMessages } from './messages';

/** Corrects a person's details and answers. Only what was changed is stored, each as a decision of its own. */
export function CorrectionDialog({ person, ...props }: MatchProps & { person: Person }): ReactNode {
  const t = useMessages(contactMessages);
  // As it was when the dialog opened, so that a colleague's correction since then is a conflict.
  const [seen] = useState(person);
  const { run } = useActions([seen]);
  const data = answersOf(seen);
  const details = CONTACT_FIELDS.map((field) => [field, textOf(data[field])]);
  const held = { ...(Object.fromEntries(details) as Contact), id: seen.id };
  const form = useForm<Contact>({ defaultValues: held });
  const answers = useEditableAnswers(seen);
  const [typed, setTyped] = useState<Partial<Record<string, string>>>({});
  const { isDirty, isSubmitting } = form.formState;
  useHoldUpdates(isDirty || Object.keys(typed).length > 0);
  const [phone, email] = useWatch({ control: form.control, name: ['phone', 'email'] });
  const ending = correctionWarning(person, useLanguage());
  const endsLink =
    ending && contactsDiffer({ phone, email }, { phone: held.phone, email: held.email });

  const save = form.handleSubmit(async (values) => {
    const contact = tidyContact(values);
    const changed = CONTACT_FIELDS.filter((field) => contact[field] !== held[field]);
    const corrected = answers.flatMap<Record<string, string>>(({ name, wording, held: before }) => {
      const text = typed[name];
      if (text === undefined || tidyText(text) === before) return [];
      const label = `${name}_label`;
      return { [name]: tidyText(text), ...(wording && !data[label] && { [label]: wording }) };
    });
    const gesture = together(
      correctDetails(Object.fromEntries(changed.map((field) => [field, contact[field]]))),
      correctAnswers(corrected),
    );
    if (await run(gesture)) props.onClose();
  });

  return (
    <FormDialog
      title={t.correct}
      description={t.correctHint}
      disabled={isSubmitting}
      onSubmit={save}
      onClose={props.onClose}
    >
      <ContactInput form={form} held={held} name="name" />
      <ContactInput form={form} held={held} name="phone" />
      <MatchNotice form={form} held={held} {...props} />
      <OtherDetails form={form} held={held} />
      <div role="status" className="empty:hidden">
        {endsLink && <Notice tone="warning">{ending}</Notice>}
      </div>
      <div className="grid items-end gap-4 border-t pt-4 empty:hidden sm:grid-cols-2">
        {answers.map((answer) => (
          <AnswerField
            key={answer.name}
            answer={answer}
            value={typed[answer.name] ?? answer.held}
            onChange={(text) => setTyped({ ...typed, [answer.name]: text })}
          />
        ))}
      </div>
    </FormDialog>
  );
}
