import { useState } from 'react';
import { syncNow } from '@/store/sync-status';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { codeOf, reasonOf } from '../account-errors';
import { asUser } from '../session';
import { messages } from './messages';

interface TeamChange {
  busy: boolean;
  /** Resolves to whether the server took it. Either way it says so, with `done` for a success. */
  send: (call: (token: string) => Promise<void>, done?: string) => Promise<boolean>;
}

/** `reload` runs after a success, and after a refusal which means that a colleague changed the team first. */
export function useTeamChange(reload: () => Promise<void>): TeamChange {
  const t = useMessages(messages);
  const language = useLanguage();
  const [busy, setBusy] = useState(false);
  return {
    busy,
    async send(call, done = t.saved) {
      setBusy(true);
      try {
        await asUser(call);
        await Promise.all([reload(), syncNow()]);
        notify({ title: done });
        return true;
      } catch (error) {
        notify({ title: t.failed, description: reasonOf(error, language), tone: 'danger' });
        if (codeOf(error)?.startsWith('unknown_')) await reload();
        return false;
      } finally {
        setBusy(false);
      }
    },
  };
}
