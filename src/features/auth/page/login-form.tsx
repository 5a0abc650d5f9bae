import type { ReactNode } from 'react';
import { loginSchema } from '@/domain/team/account-schemas';
import { AccountField } from '@/online/account-field';
import { AccountForm } from '@/online/account-form';

interface LoginFormProps {
  email: string;
  onSubmit: (values: { email: string; password: string }) => Promise<void>;
}

export function LoginForm({ email, onSubmit }: LoginFormProps): ReactNode {
  return (
    <AccountForm
      wide
      schema={loginSchema}
      defaults={{ email, password: '' }}
      onSubmit={onSubmit}
      texts={{
        submit: 'Entrar',
        busy: 'Entrando...',
        failed: 'Erro ao fazer login',
        reason: 'Ocorreu um erro ao tentar fazer login.',
      }}
    >
      <AccountField name="email" label="Email" type="email" autoComplete="username" />
      <AccountField name="password" label="Senha" type="password" autoComplete="current-password" />
    </AccountForm>
  );
}
