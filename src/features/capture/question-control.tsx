import type { ComponentProps, FocusEvent, ReactNode } from 'react';
import type { UseFormRegister } from 'react-hook-form';
import { answerProblem, type Answers, type Question } from '@/domain/submissions/questions';
import { Input, Select, Textarea } from '@/ui/controls';
import { Field } from '@/ui/field';
import { usePhoneHint } from './use-phone-hint';

type Keyboard = Pick<ComponentProps<'input'>, 'autoComplete' | 'autoCapitalize' | 'spellCheck'>;

const KEYBOARDS: Record<string, Keyboard> = {
  name: { autoComplete: 'name', autoCapitalize: 'words', spellCheck: false },
  email: { autoComplete: 'email', autoCapitalize: 'none', spellCheck: false },
  phone: { autoComplete: 'tel' },
  city: { autoComplete: 'address-level2', autoCapitalize: 'words' },
  state: { autoComplete: 'address-level1' },
  occupation: { autoComplete: 'organization-title' },
};

interface QuestionControlProps {
  question: Question;
  register: UseFormRegister<Answers>;
  error: string | undefined;
  /** On a shared tablet, the browser must neither offer nor remember anyone's answers. */
  shared: boolean;
  className?: string;
}

export function QuestionControl({
  question,
  register,
  error,
  shared,
  className,
}: QuestionControlProps): ReactNode {
  const { name, type, label, placeholder, required, options, initial } = question;
  const phone = usePhoneHint();
  const props = {
    ...register(name, {
      validate: (typed) => answerProblem(question, typed ?? ''),
      ...(type === 'tel' && {
        onChange: () => phone.check(''),
        onBlur: (event: FocusEvent<HTMLInputElement>) => phone.check(event.target.value),
      }),
    }),
    ...KEYBOARDS[name],
    ...(shared && { autoComplete: 'off' }),
    required,
  };

  return (
    <Field
      label={
        required ? (
          label
        ) : (
          <>
            {label} <span className="font-normal text-muted">(opcional)</span>
          </>
        )
      }
      hint={phone.hint}
      error={error}
      className={className}
    >
      {(control) => {
        if (type === 'textarea')
          return <Textarea {...control} {...props} placeholder={placeholder} />;
        if (type !== 'select')
          return <Input {...control} {...props} type={type} placeholder={placeholder} />;
        return (
          <Select {...control} {...props} defaultValue={initial ?? ''}>
            <option value="">{placeholder}</option>
            {/* Keyed by place, so that a choice survives a new price arriving for it. */}
            {options?.map((option, place) => (
              <option key={place} value={option.value} disabled={option.disabled}>
                {option.label}
              </option>
            ))}
          </Select>
        );
      }}
    </Field>
  );
}
