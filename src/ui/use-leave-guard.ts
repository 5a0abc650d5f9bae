import { useBlocker } from '@tanstack/react-router';
import type { Messages } from '@/domain/language';
import { confirm } from './confirm';
import { useMessages } from './language';

const messages = {
  title: { pt: 'Sair sem salvar?', en: 'Leave without saving?' },
  description: {
    pt: 'As alterações desta tela ainda não foram salvas e serão perdidas.',
    en: 'The changes on this screen have not been saved and will be lost.',
  },
  confirmLabel: { pt: 'Sair sem salvar', en: 'Leave without saving' },
  cancelLabel: { pt: 'Continuar editando', en: 'Keep editing' },
} satisfies Messages;

/** While there are unsaved changes, leaving the screen asks first. */
export function useLeaveGuard(unsaved: boolean, onLeave?: () => void): void {
  const t = useMessages(messages);
  useBlocker({
    disabled: !unsaved,
    async shouldBlockFn({ current, next }) {
      if (current.pathname === next.pathname) return false;
      const leaves = await confirm({ ...t, destructive: true });
      if (leaves) onLeave?.();
      return !leaves;
    },
  });
}
