import { Link } from '@tanstack/react-router';
import { type ReactNode, useCallback, useState } from 'react';
import { joinSchema, newcomerSchema } from '@/domain/team/account-schemas';
import { ROLE_NAMES } from '@/domain/team/team';
import { codeOf, reasonOf } from '@/online/account-errors';
import { AccountField } from '@/online/account-field';
import { AccountForm } from '@/online/account-form';
import { startSession } from '@/online/session';
import { acceptInvitation, openInvitation } from '@/online/team';
import { useAnswer } from '@/online/use-answer';
import { changeName, signIn, signUp } from '@/remote/auth';
import type { Account } from '@/store/meta';
import { Button, buttonClass } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { NewPasswordFields, NO_PASSWORD } from '../new-password-fields';
import { HEADING, RequestReset } from './password-reset';

interface InvitationProps {
  token: string;
  /** Who is signed in on this device. */
  account: Account | null;
  onJoined: () => void;
}

const TEXTS = { submit: 'Entrar para a equipe', busy: 'Entrando...', failed: 'Erro ao entrar' };

export function InvitationView({ token, account, onJoined }: InvitationProps): ReactNode {
  const { answer, error, reload } = useAnswer(useCallback(() => openInvitation(token), [token]));
  const [resetting, setResetting] = useState(false);

  if (!answer) {
    if (!error)
      return (
        <p role="status" className="text-sm text-muted">
          Carregando o convite...
        </p>
      );
    return (
      <>
        <Notice tone="danger" title="Não foi possível abrir o convite">
          {reasonOf(error, 'pt')}
        </Notice>
        {codeOf(error) === 'invitation_ended' ? (
          <Link to="/auth" replace className={buttonClass()}>
            Continuar
          </Link>
        ) : (
          <Button onClick={reload}>Tentar de novo</Button>
        )}
      </>
    );
  }
  if (resetting)
    return (
      <RequestReset invited={{ email: answer.email, token }} onBack={() => setResetting(false)} />
    );

  const { email, role, has_account } = answer;
  async function join({
    password,
    fullName,
  }: {
    password: string;
    fullName: string;
  }): Promise<void> {
    // Asked again, because an earlier try may have made the account and lost its reply.
    if (!has_account && !(await openInvitation(token)).has_account)
      await signUp(email, password, fullName, token);
    const session = await signIn(email, password);
    // Whoever signed up first under this address chose the stored name.
    if (session.name !== fullName) await changeName(session.accessToken, fullName);
    await acceptInvitation(session.accessToken, token);
    await startSession({ ...session, name: fullName });
    onJoined();
  }

  return (
    <>
      <h2 className={HEADING}>Convite para a equipe</h2>
      <p className="-mt-2 text-sm text-muted">
        Para <strong className="text-heading">{email}</strong>, com a função {ROLE_NAMES[role].pt}.
        {has_account && ' Este email já tem uma conta: use a senha dela.'}
      </p>
      {account && account.email !== email && (
        <Notice tone="warning" title={`Este aparelho está conectado como ${account.email}`}>
          Ao aceitar, ele troca de conta. O que não foi enviado fica guardado para quando essa conta
          voltar.
        </Notice>
      )}
      {has_account ? (
        <>
          <AccountForm
            wide
            schema={joinSchema}
            defaults={{ fullName: '', password: '' }}
            onSubmit={join}
            texts={TEXTS}
          >
            <input hidden readOnly autoComplete="username" value={email} />
            <AccountField name="fullName" label="Nome completo" autoComplete="name" />
            <AccountField
              name="password"
              label="Senha"
              type="password"
              autoComplete="current-password"
            />
          </AccountForm>
          <Button variant="ghost" onClick={() => setResetting(true)}>
            Esqueci minha senha
          </Button>
        </>
      ) : (
        <AccountForm
          wide
          schema={newcomerSchema}
          defaults={{ fullName: '', ...NO_PASSWORD }}
          onSubmit={join}
          texts={TEXTS}
        >
          <input hidden readOnly autoComplete="username" value={email} />
          <AccountField name="fullName" label="Nome completo" autoComplete="name" />
          <NewPasswordFields label="Senha" again="Confirmar senha" />
        </AccountForm>
      )}
    </>
  );
}
