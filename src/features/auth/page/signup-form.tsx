import type { ReactNode } from 'react';
import { signupSchema } from '@/domain/team/account-schemas';
import { AccountField } from '@/online/account-field';
import { AccountForm } from '@/online/account-form';
import { signUp } from '@/remote/auth';
import { rememberSignUp } from '@/store/browser/sign-up';
import { NewPasswordFields, NO_PASSWORD } from '../new-password-fields';

export function SignupForm({ onDone }: { onDone: (email: string) => void }): ReactNode {
  return (
    <AccountForm
      wide
      schema={signupSchema}
      defaults={{ fullName: '', email: '', ...NO_PASSWORD }}
      onSubmit={async ({ email, password, fullName }) => {
        await signUp(email, password, fullName);
        rememberSignUp(email, fullName);
        onDone(email);
      }}
      texts={{
        submit: 'Criar conta',
        busy: 'Criando conta...',
        failed: 'Erro no cadastro',
        reason: 'Ocorreu um erro ao tentar criar sua conta.',
      }}
    >
      <AccountField name="fullName" label="Nome completo" autoComplete="name" />
      <AccountField name="email" label="Email" type="email" autoComplete="username" />
      <NewPasswordFields label="Senha" again="Confirmar senha" />
      <p className="text-sm text-muted">
        O painel só abre para quem é da equipe. Se você recebeu um convite, use o link dele.
      </p>
    </AccountForm>
  );
}
