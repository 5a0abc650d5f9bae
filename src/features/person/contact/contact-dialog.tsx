import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { type Contact, tidyContact } from '@/domain/people/contact';
import { useHoldUpdates } from '@/store/browser/activity';
import { FormDialog } from '@/ui/form-dialog';
import { ContactInput, MatchNotice, type MatchProps, OtherDetails } from './contact-input';

interface ContactDialogProps extends MatchProps {
  title: string;
  description: string;
  /** The person who is being corrected. */
  held: Contact & { id: string };
  /** Resolves to whether it was stored. */
  onSave: (contact: Contact) => Promise<boolean>;
}

export function ContactDialog(props: ContactDialogProps): ReactNode {
  const { title, description, held, onSave, onClose } = props;
  const form = useForm<Contact>({ defaultValues: held });
  const { isDirty, isSubmitting } = form.formState;
  useHoldUpdates(isDirty);

  const save = form.handleSubmit(async (typed) => {
    if (await onSave(tidyContact(typed))) onClose();
  });

  return (
    <FormDialog
      title={title}
      description={description}
      disabled={isSubmitting}
      onSubmit={save}
      onClose={onClose}
    >
      <ContactInput form={form} held={held} name="name" />
      <ContactInput form={form} held={held} name="phone" />
      <MatchNotice form={form} {...props} />
      <OtherDetails form={form} held={held} />
    </FormDialog>
  );
}
