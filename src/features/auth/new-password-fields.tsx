import type { ReactNode } from 'react';
import { AccountField } from '@/online/account-field';

export const NO_PASSWORD = { password: '', confirmPassword: '' };

export function NewPasswordFields({ label, again }: { label: string; again: string }): ReactNode {
  return (
    <>
      <AccountField name="password" label={label} type="password" autoComplete="new-password" />
      <AccountField
        name="confirmPassword"
        label={again}
        type="password"
        autoComplete="new-password"
      />
    </>
  );
}
