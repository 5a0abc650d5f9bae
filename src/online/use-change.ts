import { useState } from 'react';
import { syncNow } from '@/store/sync-status';
import { catalogue, useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { codeOf, reasonOf } from './account-errors';

const messages = catalogue({
  pt: { saved: 'Alteração salva', failed: 'Erro ao salvar' },
  en: { saved: 'Change saved', failed: 'Error saving' },
});

interface Change {
  busy: boolean;
  /** Resolves to whether the server took it. Either way it says so, with `done` for a success. */
  send: (call: () => Promise<unknown>, done?: string) => Promise<boolean>;
}

/** `reload` runs after a success, and after a refusal which means that a colleague changed it first. */
export function useChange(reload: () => Promise<void>): Change {
  const t = useMessages(messages);
  const language = useLanguage();
  const [busy, setBusy] = useState(false);
  return {
    busy,
    async send(call, done = t.saved) {
      setBusy(true);
      try {
        await call();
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
