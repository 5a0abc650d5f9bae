import { type ComponentProps, type ReactNode, useId, useMemo } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { fieldLabel } from '@/domain/leads/labels';
import type { LeadSummary } from '@/domain/leads/summary';
import type { ContactField } from '@/domain/leads/work';
import { phoneDigits } from '@/domain/phone-digits';
import { STATES } from '@/domain/states';
import { isEmail, tidyEmail, tidyText } from '@/domain/text';
import { useHoldUpdates } from '@/store/browser/activity';
import { Button } from '@/ui/button';
import { Input, Select } from '@/ui/controls';
import { Dialog } from '@/ui/dialog';
import { Field } from '@/ui/field';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { relatedLeads } from '../people';
import { contactMessages } from './messages';

export type Contact = Record<ContactField, string>;

export interface MatchProps {
  all: readonly LeadSummary[];
  onOpen: (id: string) => void;
  onClose: () => void;
}

interface ContactDialogProps extends MatchProps {
  title: string;
  description: string;
  /** The lead that is being corrected. What is left as it was is not checked. */
  held?: Contact & { id: string };
  /** Resolves to whether it was stored. */
  onSave: (contact: Contact) => Promise<boolean>;
  children?: ReactNode;
}

const BLANK: Contact = { name: '', phone: '', email: '', city: '', state: '' };
const SHORTEST_PHONE = 8;

export function ContactDialog(props: ContactDialogProps): ReactNode {
  const { title, description, held, all, onOpen, onSave, onClose, children } = props;
  const t = useMessages(contactMessages);
  const language = useLanguage();
  const formId = useId();
  const form = useForm<Contact>({ defaultValues: held ?? BLANK });
  const { errors, isDirty, isSubmitting } = form.formState;
  useHoldUpdates(isDirty);

  const [phone, email] = useWatch({ control: form.control, name: ['phone', 'email'] });
  const match = useMemo(() => {
    const typed = {
      id: held?.id ?? '',
      phone: phone === held?.phone ? '' : phoneDigits(phone),
      email: email === held?.email ? '' : tidyEmail(email).toLowerCase(),
    };
    return relatedLeads(all, typed)[0];
  }, [all, held, phone, email]);

  const save = form.handleSubmit(async (typed) => {
    const contact = {
      name: tidyText(typed.name),
      phone: tidyText(typed.phone),
      email: tidyEmail(typed.email),
      city: tidyText(typed.city),
      state: typed.state,
    };
    if (await onSave(contact)) onClose();
  });

  const text = (
    name: ContactField,
    input: ComponentProps<'input'>,
    problem?: (typed: string) => string | undefined,
  ): ReactNode => (
    <Field label={fieldLabel(name, language)} error={errors[name]?.message}>
      {(control) => (
        <Input
          {...control}
          {...input}
          {...form.register(name, {
            validate: (typed) => (typed === held?.[name] ? undefined : problem?.(tidyText(typed))),
          })}
        />
      )}
    </Field>
  );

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
        {text('name', { maxLength: 120 }, (typed) => (typed ? undefined : t.required))}
        {text('phone', { type: 'tel', maxLength: 40 }, (typed) =>
          phoneDigits(typed).length < SHORTEST_PHONE ? t.badPhone : undefined,
        )}
        <div role="status" className="empty:hidden">
          {match && !isSubmitting && (
            <Notice tone="warning" title={t.match}>
              <Button
                variant="secondary"
                className="mt-1"
                onClick={() => {
                  onClose();
                  onOpen(match.id);
                }}
              >
                {t.open(match.name || match.email)}
              </Button>
            </Notice>
          )}
        </div>
        {text('email', { type: 'email', maxLength: 254 }, (typed) =>
          typed && !isEmail(tidyEmail(typed)) ? t.badEmail : undefined,
        )}
        <div className="grid grid-cols-2 gap-4">
          {text('city', { maxLength: 120 })}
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
