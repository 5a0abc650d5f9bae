import { inLanguage, type Language, type Messages } from '@/domain/language';
import { readAccount } from '@/store/account/stored-account';
import { explainError } from '@/ui/explain-error';
import { notify } from '@/ui/toast';

const messages = {
  stored: {
    pt: 'Já vale neste aparelho. Nos outros, assim que sincronizar.',
    en: 'It applies on this device now, and on the others once it syncs.',
  },
  signedOut: {
    title: { pt: 'Autenticação necessária', en: 'Authentication required' },
    description: {
      pt: 'Você precisa estar conectado para salvar o conteúdo.',
      en: 'You must be logged in to save content.',
    },
  },
  failed: {
    title: { pt: 'Erro ao salvar o conteúdo', en: 'Error saving content' },
    description: {
      pt: 'Ocorreu um erro inesperado. Tente novamente.',
      en: 'An unexpected error occurred. Please try again.',
    },
  },
} satisfies Messages;

export interface Outcomes {
  saved: string;
  /** Said under it, if not that it applies now. */
  effect?: string;
  failed?: { title: string; description: string };
}

/** Runs a write to the store and says how it went. It never claims that the server has it. */
export async function storeChange(
  language: Language,
  { saved, effect, failed }: Outcomes,
  write: () => Promise<unknown>,
): Promise<boolean> {
  const t = inLanguage(messages, language);
  try {
    if (!(await readAccount())) {
      notify({ ...t.signedOut, tone: 'danger' });
      return false;
    }
    await write();
    notify({ title: saved, description: effect ?? t.stored });
    return true;
  } catch (error) {
    const { title, description } = failed ?? t.failed;
    notify({ title, description: explainError(error, language, description), tone: 'danger' });
    return false;
  }
}
