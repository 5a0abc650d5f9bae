import { explainError } from '@/ui/explain-error';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { messages } from './messages';

/** Gives a function that runs one of the panel's commands, and says so if it could not be stored. */
export function useAttempt(): (command: () => Promise<void>) => Promise<void> {
  const t = useMessages(messages);
  const language = useLanguage();
  return (command) =>
    command().catch((error: unknown) =>
      notify({ tone: 'danger', title: t.notStored, description: explainError(error, language) }),
    );
}
