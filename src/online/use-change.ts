import { useState } from 'react';
import { syncNow } from '@/store/sync-status';
import { commonMessages } from '@/ui/common-messages';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { codeOf, reasonOf } from './account-errors';

const SAVED = { pt: 'Alteração salva', en: 'Change saved' };

interface Change {
  busy: boolean;
  /** Resolves to whether the server took it. Either way it says so, with `done` for a success. */
  send: <Reply>(
    call: () => Promise<Reply>,
    done?: string | ((reply: Reply) => string),
  ) => Promise<boolean>;
}

/** `reload` runs after a success, and after a refusal which means that a colleague changed it first. */
export function useChange(reload: () => Promise<void>): Change {
  const { notSaved } = useMessages(commonMessages);
  const language = useLanguage();
  const [busy, setBusy] = useState(false);
  return {
    busy,
    async send(call, done = SAVED[language]) {
      setBusy(true);
      try {
        const reply = await call();
        await Promise.all([reload(), syncNow()]);
        notify({ title: typeof done === 'string' ? done : done(reply) });
        return true;
      } catch (error) {
        notify({ title: notSaved, description: reasonOf(error, language), tone: 'danger' });
        if (codeOf(error)?.startsWith('unknown_')) await reload();
        return false;
      } finally {
        setBusy(false);
      }
    },
  };
}
