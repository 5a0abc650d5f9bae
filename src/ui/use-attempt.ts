import type { Language } from '@/domain/language';
import { commonMessages } from './common-messages';
import { explainError } from './explain-error';
import { useLanguage } from './language';
import { notify, type ToastMessage } from './toast';

/** Runs a write to the store, says `done` or why it failed, and resolves to whether it was stored. */
type Attempt = (write: () => unknown, done?: ToastMessage) => Promise<boolean>;

/** `failed` is the title of a failure's toast, if not "Nothing was changed". */
export function attemptIn(language: Language, failed?: string): Attempt {
  const title = failed ?? commonMessages.unchanged[language];
  return async (write, done) => {
    try {
      await write();
    } catch (error) {
      notify({ tone: 'danger', title, description: explainError(error, language) });
      return false;
    }
    if (done) notify(done);
    return true;
  };
}

export function useAttempt(failed?: string): Attempt {
  return attemptIn(useLanguage(), failed);
}
