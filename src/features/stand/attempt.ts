import { explainError } from '@/ui/explain-error';
import { notify } from '@/ui/toast';

/** Runs a staff action, and says so if the tablet could not store its result. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify({
      tone: 'danger',
      title: 'Não foi possível gravar neste tablet',
      description: explainError(error, 'pt'),
    });
  }
}
