import type { Language } from '@/domain/language';
import { readAccount } from '@/store/account/stored-account';
import { explainError } from '@/ui/explain-error';
import { catalogue } from '@/ui/language';
import { notify } from '@/ui/toast';

const messages = catalogue({
  pt: {
    stored: 'Já vale neste aparelho. Nos outros, assim que sincronizar.',
    signedOut: {
      title: 'Autenticação necessária',
      description: 'Você precisa estar conectado para salvar o conteúdo.',
    },
    failed: {
      title: 'Erro ao salvar o conteúdo',
      description: 'Ocorreu um erro inesperado. Tente novamente.',
    },
  },
  en: {
    stored: 'It applies on this device now, and on the others once it syncs.',
    signedOut: {
      title: 'Authentication required',
      description: 'You must be logged in to save content.',
    },
    failed: {
      title: 'Error saving content',
      description: 'An unexpected error occurred. Please try again.',
    },
  },
});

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
  const t = messages[language];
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
