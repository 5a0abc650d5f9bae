import type { ReactNode } from 'react';
import { reasonOf } from '@/online/account-errors';
import { resendConfirmation } from '@/remote/auth';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { notify } from '@/ui/toast';

/** The same for every address, so that it tells nobody which ones have an account. */
export function ConfirmationNotice({ email }: { email: string }): ReactNode {
  const resend = (): Promise<void> =>
    resendConfirmation(email).then(
      () => notify({ title: 'Reenvio solicitado' }),
      (error: unknown) =>
        notify({ title: 'Erro ao reenviar', description: reasonOf(error, 'pt'), tone: 'danger' }),
    );
  return (
    <Notice title="Confira seu email">
      <p>
        Se <strong>{email}</strong> ainda não tem uma conta confirmada, enviamos um link. Olhe
        também a caixa de spam. Se já tem, faça login ou use “Esqueci minha senha”.
      </p>
      <Button variant="secondary" className="mt-3" onClick={resend}>
        Reenviar link
      </Button>
    </Notice>
  );
}
