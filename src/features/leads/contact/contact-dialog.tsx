import { type ReactNode, useId } from 'react';
import { useForm } from 'react-hook-form';
import { fieldLabel } from '@/domain/leads/labels';
import { STATES } from '@/domain/states';
import { useHoldUpdates } from '@/store/browser/activity';
import { Button } from '@/ui/button';
import { Select } from '@/ui/controls';
import { Dialog } from '@/ui/dialog';
import { Field } from '@/ui/field';
import { useLanguage, useMessages } from '@/ui/language';
import { BLANK, type Contact, tidyContact } from './contact';
import { ContactInput, MatchNotice, type MatchProps } from './contact-input';
import { contactMessages } from './messages';

interface ContactDialogProps extends MatchProps {
  title: string;
  description: string;
  /** The lead that is being corrected. */
  held?: Contact & { id: string };
  /** Resolves to whether it was stored. */
  onSave: (contact: Contact) => Promise<boolean>;
  children?: ReactNode;
}

export function ContactDialog(props: ContactDialogProps): ReactNode {
  const { title, description, held, onSave, onClose, children } = props;
  const t = useMessages(contactMessages);
  const language = useLanguage();
  const formId = useId();
  const form = useForm<Contact>({ defaultValues: held ?? BLANK });
  const { isDirty, isSubmitting } = form.formState;
  useHoldUpdates(isDirty);

  const save = form.handleSubmit(async (typed) => {
    if (await onSave(tidyContact(typed))) onClose();
  });

  return (
    <Dialog
      title={title}
      description={description}
      closeLabel={t.close}
      onClose={onClose}
      footer={
        <>
          <Button variant="secondary" onClick={onClose}>
            {t.cancel}
          </Button>
          <Button type="submit" form={formId} disabled={isSubmitting}>
            {t.save}
          </Button>
        </>
      }
    >
      <form
        id={formId}
        noValidate
        autoComplete="off"
        onSubmit={save}
        className="grid grid-cols-1 gap-4"
      >
        <ContactInput form={form} held={held} name="name" />
        <ContactInput form={form} held={held} name="phone" />
        <MatchNotice form={form} {...props} />
        <ContactInput form={form} held={held} name="email" />
        <div className="grid grid-cols-2 gap-4">
          <ContactInput form={form} held={held} name="city" />
          <Field label={fieldLabel('state', language)}>
            {(control) => (
              <Select {...control} {...form.register('state')}>
                {[...new Set(['', held?.state ?? '', ...Object.keys(STATES).sort()])].map(
                  (state) => (
                    <option key={state} value={state}>
                      {state || '—'}
                    </option>
                  ),
                )}
              </Select>
            )}
          </Field>
          {children}
        </div>
      </form>
    </Dialog>
  );
}
