import type { ReactNode } from 'react';
import { signUp } from '@/remote/auth';
import { notify } from '@/ui/toast';
import { AccountField } from '../account-field';
import { AccountForm } from '../account-form';
import { NewPasswordFields, NO_PASSWORD } from '../new-password-fields';
import { signupSchema } from '../schemas';

export function SignupForm({ onDone }: { onDone: (email: string) => void }): ReactNode {
  return (
    <AccountForm
      wide
      schema={signupSchema}
      defaults={{ fullName: '', email: '', ...NO_PASSWORD }}
      onSubmit={async ({ email, password, fullName }) => {
        await signUp(email, password, fullName);
        notify({
          title: 'Cadastro realizado',
          description: 'Sua conta foi criada com sucesso. Verifique seu email para confirmar.',
        });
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
        O painel só abre para quem um administrador incluir na equipe.
      </p>
    </AccountForm>
  );
}
