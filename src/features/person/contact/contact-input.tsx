import { type ComponentProps, type ReactNode, useMemo } from 'react';
import { type UseFormReturn, useWatch } from 'react-hook-form';
import { phoneDigits } from '@/domain/formats/phone-digits';
import { STATES } from '@/domain/formats/states';
import { isEmail, tidyEmail, tidyText } from '@/domain/formats/text';
import type { Contact } from '@/domain/people/contact';
import { fieldLabel } from '@/domain/people/labels';
import { matchPerson } from '@/domain/people/matching';
import { peopleSharing } from '@/domain/people/shared-contacts';
import { contactOf, type PersonSummary } from '@/domain/people/summary';
import { type ContactField, workText } from '@/domain/pipeline/work';
import { Button } from '@/ui/button';
import { InputField, SelectField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { contactMessages } from './messages';
import { useDoubtfulPhone } from './use-doubtful-phone';

const SHORTEST_PHONE = 8;

const INPUTS: Record<Exclude<ContactField, 'state'>, ComponentProps<'input'>> = {
  name: { maxLength: 120, autoCapitalize: 'words' },
  phone: { type: 'tel', maxLength: 40 },
  email: { type: 'email', maxLength: 254 },
  city: { maxLength: 120 },
};

interface FormProps {
  form: UseFormReturn<Contact>;
  /** The person who is being corrected. What is left as it was is not checked. */
  held?: Contact & { id: string };
}

export function ContactInput({
  form,
  held,
  name,
}: FormProps & { name: keyof typeof INPUTS }): ReactNode {
  const t = useMessages(contactMessages);
  const language = useLanguage();
  const value = useWatch({ control: form.control, name }) ?? '';
  const mayBePhone = name === 'phone' && phoneDigits(value).length >= SHORTEST_PHONE;
  const doubtful = useDoubtfulPhone(mayBePhone ? value : '');
  const validate = (typed: string): string | undefined => {
    const text = tidyText(typed);
    if (typed === held?.[name]) return undefined;
    if (name === 'name' && !text) return t.required;
    if (name === 'phone' && phoneDigits(text).length < SHORTEST_PHONE) return t.badPhone;
    return name === 'email' && text && !isEmail(tidyEmail(text)) ? t.badEmail : undefined;
  };
  return (
    <InputField
      label={fieldLabel(name, language)}
      hint={doubtful && t.doubtfulPhone}
      error={form.formState.errors[name]?.message}
      {...INPUTS[name]}
      {...form.register(name, { validate })}
    />
  );
}

/** The details that a lead can do without. */
export function OtherDetails({ form, held }: FormProps): ReactNode {
  const language = useLanguage();
  const states = new Set(['', held?.state ?? '', ...Object.keys(STATES).sort()]);
  return (
    <div className="grid grid-cols-2 gap-4 *:first:col-span-2">
      <ContactInput form={form} held={held} name="email" />
      <ContactInput form={form} held={held} name="city" />
      <SelectField
        label={fieldLabel('state', language)}
        options={[...states].map((id) => ({ id, name: id || '—' }))}
        {...form.register('state')}
      />
    </div>
  );
}

export interface MatchProps {
  all: readonly PersonSummary[];
  onOpen: (id: string) => void;
  onClose: () => void;
}

/** Says so when someone has the phone or the e-mail being typed. A seller's device lacks their colleagues' people. */
export function MatchNotice({
  form,
  held,
  all,
  onOpen,
  onClose,
}: FormProps & MatchProps): ReactNode {
  const t = useMessages(contactMessages);
  const [name = '', phone = '', email = ''] = useWatch({
    control: form.control,
    name: ['name', 'phone', 'email'],
  });
  const [same, match] = useMemo(() => {
    const typed = contactOf({
      name,
      phone: phone === held?.phone ? '' : phone,
      email: email === held?.email ? '' : tidyEmail(email),
    });
    const sharing = peopleSharing(all, typed).filter(({ id }) => id !== held?.id);
    // A correction joins nobody by itself.
    const person = held ? undefined : matchPerson(typed, sharing);
    return [person, person ?? sharing.at(-1)];
  }, [all, held, name, phone, email]);
  return (
    <div role="status" className="empty:hidden">
      {match && !form.formState.isSubmitting && (
        <Notice tone="warning" title={same ? t.samePerson : t.match}>
          {same && <p>{t.samePersonWhy(workText(same, 'owner'))}</p>}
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
  );
}
