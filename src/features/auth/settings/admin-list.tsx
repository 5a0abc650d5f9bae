import { CloudOff, Trash2 } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { listAdmins, type ListedAdmin, setAdmin } from '@/remote/auth';
import { Badge } from '@/ui/badge';
import { Button, IconButton } from '@/ui/button';
import { Card } from '@/ui/card';
import { confirm } from '@/ui/confirm';
import { EmptyState } from '@/ui/empty-state';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { reasonOf } from '../account-errors';
import { AccountField } from '../account-field';
import { AccountForm } from '../account-form';
import { emailSchema } from '../schemas';
import { amendAccount, asUser } from '../session';
import { messages } from './messages';

/** Rights are never queued or cached: this list shows only what the server has just said. */
export function AdminList({ ownEmail }: { ownEmail: string }): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const [list, setList] = useState<{ admins: ListedAdmin[] } | { error: unknown }>();
  const load = useCallback(
    () =>
      asUser(listAdmins).then(
        (admins) => setList({ admins }),
        (error: unknown) => setList({ error }),
      ),
    [],
  );
  useEffect(() => void load(), [load]);

  async function add({ email }: { email: string }): Promise<void> {
    await asUser((token) => setAdmin(token, email, true));
    await load();
    notify({ title: t.added });
  }

  async function remove(email: string): Promise<void> {
    const own = email === ownEmail;
    const agreed = await confirm({
      title: `${t.remove(email)}?`,
      description: own ? t.removeSelf : t.removeOther,
      confirmLabel: t.removeLabel,
      destructive: true,
    });
    if (!agreed) return;
    try {
      await asUser((token) => setAdmin(token, email, false));
      await (own ? amendAccount({ isAdmin: false }) : load());
      notify({ title: t.removed });
    } catch (error) {
      notify({ title: t.notRemoved, description: reasonOf(error, language), tone: 'danger' });
    }
  }

  return (
    <Card title={t.admins} description={t.adminsHint}>
      {!list && <p className="text-sm text-muted">{t.loading}</p>}
      {list && 'error' in list && (
        <EmptyState
          icon={CloudOff}
          title={t.notLoaded}
          description={reasonOf(list.error, language)}
        >
          <Button variant="secondary" onClick={load}>
            {t.retry}
          </Button>
        </EmptyState>
      )}
      {list && 'admins' in list && (
        <>
          <ul className="mb-5 divide-y border-y">
            {list.admins.map(({ email, confirmed }) => (
              <li key={email} className="flex items-center justify-between gap-2 py-1.5">
                <div className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-1">
                  <span className="min-w-0 text-sm font-medium text-heading">{email}</span>
                  {email === ownEmail && <Badge tone="info">{t.you}</Badge>}
                  {!confirmed && <Badge tone="warning">{t.unconfirmed}</Badge>}
                </div>
                <IconButton label={t.remove(email)} icon={Trash2} onClick={() => remove(email)} />
              </li>
            ))}
          </ul>
          <AccountForm
            schema={emailSchema}
            defaults={{ email: '' }}
            onSubmit={add}
            texts={{ submit: t.add, busy: t.saving, failed: t.failed }}
          >
            <AccountField name="email" label={t.newAdmin} type="email" autoComplete="off" />
          </AccountForm>
        </>
      )}
    </Card>
  );
}
