import { useNavigate } from '@tanstack/react-router';
import { create } from 'zustand';
import { en, inLanguage, type InLanguage, type Messages, pt } from '@/domain/language';
import { reasonOf } from '@/online/account-errors';
import { asUser, signOutOnThisDevice } from '@/online/session';
import { endSessions } from '@/remote/auth';
import { countUnsent } from '@/store/account/account';
import { readAccount } from '@/store/account/stored-account';
import { useActivity } from '@/store/browser/activity';
import { peopleWithDrafts } from '@/store/browser/note-drafts';
import { readKeptTyping } from '@/store/browser/unsaved-changes';
import { confirm } from '@/ui/confirm';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';

const messages = {
  unsent: {
    pt: 'Sair e descartar o que não foi enviado?',
    en: 'Sign out and discard what has not been sent?',
  },
  edits: (count: number) => ({
    pt: `${pt(count, '# alteração ainda não chegou', '# alterações ainda não chegaram')} ao servidor.`,
    en: `${en(count, '# change has', '# changes have')} not reached the server yet.`,
  }),
  orphans: (count: number) => ({
    pt: `${pt(count, '# lead pode existir', '# leads podem existir')} só neste aparelho.`,
    en: `${en(count, '# lead', '# leads')} may exist only on this device.`,
  }),
  notes: (count: number) => ({
    pt: pt(count, 'Há # nota pela metade.', 'Há # notas pela metade.'),
    en: en(count, '# note is half written.', '# notes are half written.'),
  }),
  unsaved: { pt: 'Há alterações não salvas nesta tela.', en: 'This screen has unsaved changes.' },
  left: {
    pt: 'Há alterações não salvas no editor do site.',
    en: "The site's editor has unsaved changes.",
  },
  loss: { pt: 'Ao sair, isso se perde.', en: 'Signing out loses that.' },
  discard: { pt: 'Sair e descartar', en: 'Sign out and discard' },
  stay: { pt: 'Continuar conectado', en: 'Stay signed in' },
  failed: { pt: 'Erro ao sair', en: 'Error signing out' },
  reason: {
    pt: 'Ocorreu um erro ao tentar sair da sua conta.',
    en: 'There was an error signing out of your account.',
  },
} satisfies Messages;

/** True while a sign-out is taking the user home, so that the guard does not send them to /auth. */
export const useSigningOut = create<boolean>(() => false);

async function mayDropUnsent(t: InLanguage<typeof messages>, holds: number): Promise<boolean> {
  const { edits, orphans } = await countUnsent();
  const account = (await readAccount())?.userId ?? '';
  const [left, notes] = [readKeptTyping(account).length, peopleWithDrafts(account).length];
  if (edits + orphans + holds + left + notes === 0) return true;
  return confirm({
    title: t.unsent,
    description: [
      holds ? t.unsaved : left && t.left,
      notes && t.notes(notes),
      edits && t.edits(edits),
      orphans && t.orphans(orphans),
      t.loss,
    ]
      .filter(Boolean)
      .join(' '),
    confirmLabel: t.discard,
    cancelLabel: t.stay,
    destructive: true,
  });
}

/** For a tablet being set up for a fair: in Portuguese, and without leaving the page. */
export async function signOutAfterAsking(): Promise<boolean> {
  const agreed = await mayDropUnsent(inLanguage(messages, 'pt'), 0);
  if (agreed) await signOutOnThisDevice();
  return agreed;
}

/** `local` works offline. `global` changes nothing unless the server confirms it. */
export function useSignOut(): (scope: 'local' | 'global') => Promise<void> {
  const t = useMessages(messages);
  const language = useLanguage();
  const navigate = useNavigate();
  return async (scope) => {
    try {
      if (!(await mayDropUnsent(t, useActivity.getState().holds))) return;
      if (scope === 'global') await asUser((token) => endSessions(token, scope));
      useSigningOut.setState(true);
      await signOutOnThisDevice();
      await navigate({ to: '/', ignoreBlocker: true });
      // Shown on the home page, which is always in Portuguese.
      notify({
        title: 'Logout realizado',
        description:
          scope === 'global'
            ? 'A sua sessão terminou em todos os aparelhos.'
            : 'Você saiu da sua conta com sucesso.',
      });
    } catch (error) {
      notify({
        title: t.failed,
        description: reasonOf(error, language) ?? t.reason,
        tone: 'danger',
      });
    } finally {
      useSigningOut.setState(false);
    }
  };
}
