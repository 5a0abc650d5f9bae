import type { ReactNode } from 'react';
import { type Role, ROLES } from '@/domain/team/roles';
import { ROLE_NAMES } from '@/domain/team/team';
import { SelectField } from '@/ui/labelled-controls';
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
    <SelectField
      label={t.role}
      hint={t.roles[role]}
      options={ROLES.map((id) => ({ id, name: ROLE_NAMES[id][language] }))}
      value={role}
      onChoose={onChange}
    />
  );
}
