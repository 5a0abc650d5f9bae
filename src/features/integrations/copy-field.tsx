import { Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Messages } from '@/domain/language';
import { IconButton } from '@/ui/button';
import { Input } from '@/ui/controls';
import { copyText } from '@/ui/copy-text';
import { Field } from '@/ui/field';
import { useLanguage, useMessages } from '@/ui/language';

const messages = {
  copy: {
    address: { pt: 'Copiar o endereço', en: 'Copy the address' },
    secret: { pt: 'Copiar o segredo', en: 'Copy the secret' },
  },
  copied: { pt: 'Copiado', en: 'Copied' },
} satisfies Messages;

interface CopyFieldProps {
  holds: 'address' | 'secret';
  label: string;
  hint?: string;
  value: string;
  /** The part of the value that stays masked on a screen that others may see, until someone goes to it. */
  secret?: string;
  /** Another button. */
  children?: ReactNode;
}

export function CopyField({
  holds,
  label,
  hint,
  value,
  secret,
  children,
}: CopyFieldProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const [shown, setShown] = useState(false);
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <div className="flex gap-1">
          <Input
            {...control}
            readOnly
            value={secret && !shown ? value.replace(secret, '•'.repeat(16)) : value}
            onFocus={() => setShown(true)}
            onBlur={() => setShown(false)}
          />
          <IconButton
            label={t.copy[holds]}
            icon={Copy}
            onClick={() => copyText(value, t.copied, language)}
          />
          {children}
        </div>
      )}
    </Field>
  );
}
