import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Messages } from '@/domain/language';
import { PROBLEMS } from '@/domain/team/account-schemas';
import { IconButton } from '@/ui/button';
import { Input } from '@/ui/controls';
import { Field } from '@/ui/field';
import { useLanguage, useMessages } from '@/ui/language';

const messages = {
  show: { pt: 'Mostrar o que foi digitado', en: 'Show what was typed' },
  hide: { pt: 'Ocultar o que foi digitado', en: 'Hide what was typed' },
} satisfies Messages;

type AccountFieldProps = ComponentProps<'input'> & { name: string; label: string };

/** A text field of the surrounding `AccountForm`. A password can be revealed. */
export function AccountField({ name, label, type, ...props }: AccountFieldProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const { register, formState } = useFormContext();
  const [revealed, setRevealed] = useState(false);
  const secret = type === 'password';
  return (
    <Field label={label} error={PROBLEMS[String(formState.errors[name]?.message)]?.[language]}>
      {(control) => (
        <div className="relative">
          <Input
            type={revealed ? 'text' : type}
            {...(type && { autoCapitalize: 'none', spellCheck: false })}
            className={secret ? 'pr-12' : undefined}
            {...props}
            {...control}
            {...register(name)}
          />
          {secret && (
            <IconButton
              label={revealed ? t.hide : t.show}
              icon={revealed ? EyeOff : Eye}
              onClick={() => setRevealed(!revealed)}
              className="absolute top-px right-px"
            />
          )}
        </div>
      )}
    </Field>
  );
}
