import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { STATES } from '@/domain/formats/states';
import { BLANK, type Contact, tidyContact } from '@/domain/people/contact';
import { fieldLabel } from '@/domain/people/labels';
import { useHoldUpdates } from '@/store/browser/activity';
import { FormDialog } from '@/ui/form-dialog';
import { SelectField } from '@/ui/labelled-controls';
import { useLanguage } from '@/ui/language';
import { ContactInput, MatchNotice, type MatchProps } from './contact-input';

interface ContactDialogProps extends MatchProps {
  title: string;
  description: string;
  /** The person who is being corrected. */
  held?: Contact & { id: string };
  /** Resolves to whether it was stored. */
  onSave: (contact: Contact) => Promise<boolean>;
  children?: ReactNode;
}

export function ContactDialog(props: ContactDialogProps): ReactNode {
  const { title, description, held, onSave, onClose, children } = props;
  const language = useLanguage();
  const form = useForm<Contact>({ defaultValues: held ?? BLANK });
  const { isDirty, isSubmitting } = form.formState;
  const states = new Set(['', held?.state ?? '', ...Object.keys(STATES).sort()]);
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
      <ContactInput form={form} held={held} name="email" />
      <div className="grid grid-cols-2 gap-4">
        <ContactInput form={form} held={held} name="city" />
        <SelectField
          label={fieldLabel('state', language)}
          options={[...states].map((id) => ({ id, name: id || '—' }))}
          {...form.register('state')}
        />
        {children}
      </div>
    </FormDialog>
  );
}
