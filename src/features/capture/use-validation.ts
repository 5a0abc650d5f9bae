import { useLayoutEffect, useState } from 'react';
import { createFormControl, type UseFormReturn } from 'react-hook-form';
import type { Entries } from '@/domain/capture/questions';

interface Validation extends Pick<UseFormReturn<Entries>, 'register' | 'handleSubmit' | 'trigger'> {
  /** What is wrong with each answer, once a submit has been refused. */
  errors: Entries;
  refused: boolean;
}

/** Unlike `useForm`, it draws nothing during a submit that passes, while the visitor waits for the store. */
export function useValidation(): Validation {
  const [form] = useState(() => createFormControl<Entries>({ reValidateMode: 'onSubmit' }));
  const [errors, setErrors] = useState<Entries>();
  useLayoutEffect(
    () =>
      form.subscribe({
        formState: { errors: true },
        callback(state) {
          const found = Object.entries(state.errors ?? {}).map(([name, error]) => [
            name,
            error?.message,
          ]);
          setErrors((shown) => (shown || found.length > 0 ? Object.fromEntries(found) : undefined));
        },
      }),
    [form],
  );
  return { ...form, errors: errors ?? {}, refused: errors !== undefined };
}
