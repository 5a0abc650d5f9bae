import type { ComponentProps, FocusEvent, ReactNode } from 'react';
import type { UseFormRegister } from 'react-hook-form';
import { answerTo, type Entries, type Question } from '@/domain/capture/questions';
import { Input, Select, Textarea } from '@/ui/controls';
import { Field } from '@/ui/field';
import { useDoubt } from './use-doubt';

type Keyboard = Pick<ComponentProps<'input'>, 'autoComplete' | 'autoCapitalize' | 'spellCheck'>;

const KEYBOARDS: Record<string, Keyboard> = {
  name: { autoComplete: 'name', autoCapitalize: 'words', spellCheck: false },
  email: { autoComplete: 'email', autoCapitalize: 'none', spellCheck: false },
  // It has no mask, because a mask drops digits. A doubtful number only gets a hint.
  phone: { autoComplete: 'tel' },
  city: { autoComplete: 'address-level2', autoCapitalize: 'words' },
  state: { autoComplete: 'address-level1' },
  occupation: { autoComplete: 'organization-title' },
};

interface QuestionControlProps {
  question: Question;
  register: UseFormRegister<Entries>;
  validate: () => string | undefined;
  error: string | undefined;
  /** On a shared tablet, the browser must neither offer nor remember anyone's answers. */
  shared: boolean;
  /** The visitor accepted a suggestion, which changes the control without an event. */
  onCorrected: () => void;
  className?: string;
}

export function QuestionControl({
  question,
  register,
  validate,
  error,
  shared,
  onCorrected,
  className,
}: QuestionControlProps): ReactNode {
  const { name, type, label, placeholder, required, options, initial } = question;
  const [hint, check] = useDoubt(question, onCorrected);
  const props = {
    name,
    ref: register(name, { validate }).ref,
    onChange: () => check(''),
    onBlur: ({ target }: FocusEvent<{ value: string }>) =>
      check(answerTo(question, { [name]: target.value })),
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
      hint={hint}
      error={error}
      className={className}
    >
      {(control) => {
        if (type === 'textarea')
          return <Textarea {...control} {...props} placeholder={placeholder} />;
        if (type !== 'select')
          return <Input {...control} {...props} type={type} placeholder={placeholder} />;
        return (
          <Select
            {...control}
            {...props}
            defaultValue={options?.find(({ id }) => id === initial)?.value ?? ''}
          >
            <option value="">{placeholder}</option>
            {options?.map((option) => (
              <option
                key={option.id}
                data-id={option.id}
                value={option.value}
                disabled={option.disabled}
              >
                {option.label}
              </option>
            ))}
          </Select>
        );
      }}
    </Field>
  );
}
