import type { ComponentProps, ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { isPin } from '@/store/stand/pin';
import { Input } from '@/ui/controls';
import { Field } from '@/ui/field';

export interface NewPin {
  pin: string;
  repeated: string;
}

/** Masked by CSS: the browser would offer to remember a password field, for the next visitor too. */
export function PinInput(props: ComponentProps<'input'>): ReactNode {
  return (
    <Input
      inputMode="numeric"
      autoComplete="off"
      className="tracking-[0.4em] [-webkit-text-security:disc]"
      {...props}
    />
  );
}

export function NewPinFields({ optional = false }: { optional?: boolean }): ReactNode {
  const { register, formState } = useFormContext<NewPin>();
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Field
        label="PIN da equipe"
        hint={optional ? 'Em branco, mantém o atual.' : 'De 4 a 8 números.'}
        error={formState.errors.pin?.message}
      >
        {(control) => (
          <PinInput
            {...control}
            {...register('pin', {
              validate: (pin) => isPin(pin) || (optional && !pin) || 'Use de 4 a 8 números.',
            })}
          />
        )}
      </Field>
      <Field label="Repita o PIN" error={formState.errors.repeated?.message}>
        {(control) => (
          <PinInput
            {...control}
            {...register('repeated', {
              validate: (repeated, { pin }) => repeated === pin || 'Os PINs não conferem.',
            })}
          />
        )}
      </Field>
    </div>
  );
}
