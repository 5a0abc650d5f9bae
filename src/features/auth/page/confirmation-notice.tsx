import type { ReactNode } from 'react';
import { resendConfirmation } from '@/remote/auth';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { notify } from '@/ui/toast';
import { reasonOf } from '../account-errors';

export function ConfirmationNotice({ email }: { email: string }): ReactNode {
  const resend = (): Promise<void> =>
    resendConfirmation(email).then(
      () => notify({ title: 'Link reenviado' }),
      (error: unknown) =>
        notify({ title: 'Erro ao reenviar', description: reasonOf(error, 'pt'), tone: 'danger' }),
    );
  return (
    <Notice title="Falta só um passo">
      <p>
        Abra o link enviado para <strong>{email}</strong>. Se não chegou, olhe a caixa de spam.
      </p>
      <Button variant="secondary" className="mt-3" onClick={resend}>
        Reenviar link
      </Button>
    </Notice>
  );
}
