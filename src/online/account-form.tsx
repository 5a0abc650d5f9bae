import { valibotResolver } from '@hookform/resolvers/valibot';
import { type ReactNode, useState } from 'react';
import { type DefaultValues, type FieldValues, FormProvider, useForm } from 'react-hook-form';
import type { GenericSchema } from 'valibot';
import { useHoldUpdates } from '@/store/browser/activity';
import { Button } from '@/ui/button';
import { commonMessages } from '@/ui/common-messages';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { codeOf, reasonOf } from './account-errors';

interface AccountFormProps<Values> {
  schema: GenericSchema<Values>;
  defaults: NoInfer<Values>;
  onSubmit: (values: Values) => Promise<void>;
  /** Without `busy` and `failed`, it speaks of saving. `reason` is for an error that has no message of its own. */
  texts: { submit: string; busy?: string; failed?: string; reason?: string };
  /** A full-width button, as on the sign-in page. */
  wide?: boolean;
  children: ReactNode;
}

/** A form that needs the server. When it fails it says why, and keeps what was typed. */
export function AccountForm<Values extends FieldValues>({
  schema,
  defaults,
  onSubmit,
  texts,
  wide,
  children,
}: AccountFormProps<Values>): ReactNode {
  const language = useLanguage();
  const { saving, notSaved } = useMessages(commonMessages);
  const { busy = saving, failed = notSaved } = texts;
  const form = useForm<Values>({
    resolver: valibotResolver(schema),
    values: defaults,
    defaultValues: defaults as DefaultValues<Values>,
    resetOptions: { keepDirtyValues: true },
  });
  const { isSubmitting, isDirty } = form.formState;
  const [error, setError] = useState<unknown>();
  useHoldUpdates(isDirty);

  const submit = form.handleSubmit(async (values) => {
    setError(undefined);
    try {
      await onSubmit(values);
      form.reset(undefined, { keepDirtyValues: false });
    } catch (failure) {
      setError(failure);
    }
  });

  return (
    <FormProvider {...form}>
      <form noValidate onSubmit={submit} className="grid gap-4">
        {children}
        {error !== undefined && (
          <Notice
            tone="danger"
            title={
              codeOf(error) === 'admin_check' ? 'Erro ao verificar status de administrador' : failed
            }
          >
            {reasonOf(error, language) ?? texts.reason}
          </Notice>
        )}
        <Button
          type="submit"
          size={wide ? 'lg' : 'md'}
          disabled={isSubmitting}
          className={wide ? 'mt-1' : 'justify-self-start'}
        >
          {isSubmitting ? busy : texts.submit}
        </Button>
      </form>
    </FormProvider>
  );
}
