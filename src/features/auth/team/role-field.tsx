import type { ReactNode } from 'react';
import { type Role, ROLES } from '@/domain/roles';
import { ROLE_NAMES } from '@/domain/team';
import { Select } from '@/ui/controls';
import { Field } from '@/ui/field';
import { useLanguage, useMessages } from '@/ui/language';
import { messages } from './messages';

export function RoleField({
  role,
  onChange,
}: {
  role: Role;
  onChange: (role: Role) => void;
}): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  return (
    <Field label={t.role} hint={t.roles[role]}>
      {(control) => (
        <Select {...control} value={role} onChange={({ target }) => onChange(target.value as Role)}>
          {ROLES.map((option) => (
            <option key={option} value={option}>
              {ROLE_NAMES[option][language]}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
