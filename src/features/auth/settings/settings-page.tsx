import { MonitorOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameSchema, newPasswordSchema } from '@/domain/team/account-schemas';
import { AccountField } from '@/online/account-field';
import { AccountForm } from '@/online/account-form';
import { amendAccount, asUser } from '@/online/session';
import { changeName, changePassword } from '@/remote/auth';
import { useAccount } from '@/store/account/use-account';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { notify } from '@/ui/toast';
import { NewPasswordFields, NO_PASSWORD } from '../new-password-fields';
import { useSignOut } from '../use-sign-out';
import { AlertsCard } from './alerts-card';
import { messages } from './messages';

export function SettingsPage(): ReactNode {
  const t = useMessages(messages);
  const account = useAccount();
  const signOut = useSignOut();
  if (!account) return null;

  async function saveName({ fullName }: { fullName: string }): Promise<void> {
    await asUser((token) => changeName(token, fullName));
    await amendAccount({ name: fullName });
    notify({ title: t.nameSaved });
  }

  async function savePassword({ password }: { password: string }): Promise<void> {
    await asUser((token) => changePassword(token, password));
    notify({ title: t.passwordSaved });
  }

  return (
    <>
      <PageHeader title={t.title} description={t.description} />
      <div className="grid items-start gap-6 md:grid-cols-2">
        {account.role !== 'marketing' && <AlertsCard />}
        <div className="grid min-w-0 gap-6">
          <Card title={t.profile} description={account.email}>
            <AccountForm
              schema={nameSchema}
              defaults={{ fullName: account.name }}
              onSubmit={saveName}
              texts={{ submit: t.saveName }}
            >
              <AccountField name="fullName" label={t.name} autoComplete="name" />
            </AccountForm>
          </Card>
          <Card title={t.sessions} description={t.sessionsHint}>
            <Button variant="secondary" icon={MonitorOff} onClick={() => signOut('global')}>
              {t.everywhere}
            </Button>
          </Card>
        </div>
        <Card title={t.password} description={t.passwordHint}>
          <AccountForm
            schema={newPasswordSchema}
            defaults={NO_PASSWORD}
            onSubmit={savePassword}
            texts={{ submit: t.savePassword }}
          >
            <NewPasswordFields label={t.newPassword} again={t.confirmPassword} />
          </AccountForm>
        </Card>
      </div>
    </>
  );
}
