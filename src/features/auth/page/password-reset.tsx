import { type ReactNode, useState } from 'react';
import { emailSchema, newcomerSchema, newPasswordSchema } from '@/domain/team/account-schemas';
import { codeOf } from '@/online/account-errors';
import { AccountField } from '@/online/account-field';
import { AccountForm } from '@/online/account-form';
import { invitationQuery } from '@/online/invitation-link';
import { amendAccount, asUser, refreshAccess } from '@/online/session';
import { acceptInvitation } from '@/online/team';
import { changeName, changePassword, sendPasswordReset } from '@/remote/auth';
import { nameSignedUpHere } from '@/store/browser/sign-up';
import type { Account } from '@/store/meta';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { notify } from '@/ui/toast';
import { NewPasswordFields, NO_PASSWORD } from '../new-password-fields';

export const HEADING = 'border-t pt-6 text-lg font-semibold text-heading';

interface RequestResetProps {
  /** The invitation that they came from, which the link takes along. */
  invited?: { email: string; token: string };
  onBack: () => void;
}

export function RequestReset({ invited, onBack }: RequestResetProps): ReactNode {
  const [sentTo, setSentTo] = useState<string>();

  async function send({ email }: { email: string }): Promise<void> {
    await sendPasswordReset(email, email === invited?.email ? invitationQuery(invited.token) : '');
    setSentTo(email);
  }

  return (
    <>
      <h2 className={HEADING}>Redefinir a senha</h2>
      <div role="status" className="empty:hidden">
        {sentTo && (
          <Notice tone="success" title="Confira seu email">
            Se houver uma conta com <strong>{sentTo}</strong>, ela receberá um link para criar uma
            nova senha.
          </Notice>
        )}
      </div>
      {!sentTo && (
        <AccountForm
          wide
          schema={emailSchema}
          defaults={{ email: invited?.email ?? '' }}
          onSubmit={send}
          texts={{ submit: 'Enviar link', busy: 'Enviando...', failed: 'Erro ao enviar o link' }}
        >
          <AccountField name="email" label="Email" type="email" autoComplete="username" />
        </AccountForm>
      )}
      <Button variant="ghost" onClick={onBack}>
        {invited ? 'Voltar ao convite' : 'Voltar ao login'}
      </Button>
    </>
  );
}

interface Typed {
  fullName?: string;
  password: string;
  confirmPassword: string;
}

interface ChooseNewPasswordProps {
  account: Account;
  /** The token of an invitation to accept afterwards. */
  invitation?: string;
  onJoined: () => void;
}

/** False if it cannot be accepted now. The invitation's own page then follows, and says why. */
async function join(invitation: string): Promise<boolean> {
  try {
    await asUser((token) => acceptInvitation(token, invitation));
    return true;
  } catch {
    return false;
  }
}

/** Someone who is not on the team gives their name too: whoever signed up first under their address chose the stored one. */
export function ChooseNewPassword({
  account,
  invitation,
  onJoined,
}: ChooseNewPasswordProps): ReactNode {
  const { email } = account;
  const asksName = !account.role;

  async function save(typed: Typed): Promise<void> {
    const name = typed.fullName ?? account.name;
    if (name !== account.name) await asUser((token) => changeName(token, name));
    await asUser((token) => changePassword(token, typed.password)).catch((error: unknown) => {
      // They have shown that the stored password is theirs.
      if (codeOf(error) !== 'same_password') throw error;
    });
    // Only now, because until the change someone else may have known this account's password.
    const joined = invitation !== undefined && (await join(invitation));
    if (joined) await refreshAccess();
    await amendAccount({ name, choosingPassword: false });
    if (joined) onJoined();
    notify({ title: 'Senha alterada' });
  }

  return (
    <>
      <h2 className={HEADING}>Crie uma nova senha</h2>
      <p className="-mt-2 text-sm text-muted">
        Só ela vai valer para <strong className="text-heading">{email}</strong>. Os outros aparelhos
        conectados vão pedir login.
      </p>
      <AccountForm<Typed>
        wide
        schema={asksName ? newcomerSchema : newPasswordSchema}
        defaults={{ fullName: nameSignedUpHere(email) ?? '', ...NO_PASSWORD }}
        onSubmit={save}
        texts={{ submit: 'Salvar senha', failed: 'Erro ao alterar a senha' }}
      >
        {asksName && <AccountField name="fullName" label="Nome completo" autoComplete="name" />}
        <NewPasswordFields label="Nova senha" again="Confirmar senha" />
      </AccountForm>
    </>
  );
}
