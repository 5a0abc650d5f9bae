import { Copy, type LucideIcon, Mail, MessageCircle } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { hasContacts, isEmailStopped, writtenPhone } from '@/domain/candidate/link-contacts';
import type { Person } from '@/domain/people/person';
import type { PersonSummary } from '@/domain/people/summary';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { codeOf } from '@/online/account-errors';
import { prepareLink, shareLink, type Sharing } from '@/online/candidate-link';
import { useAnswer } from '@/online/use-answer';
import { useTeam } from '@/store/account/signed-in';
import { syncNow } from '@/store/sync-status';
import { Button } from '@/ui/button';
import { commonMessages } from '@/ui/common-messages';
import { copyText } from '@/ui/copy-text';
import { Dialog } from '@/ui/dialog';
import { InputField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { notify } from '@/ui/toast';
import { useWhatsappLink } from '../call/use-whatsapp';
import { linkFailure, pageMessages } from './messages';
import { useContactCheck } from './use-contact-check';

interface SendDialogProps {
  person: Person;
  summary: PersonSummary;
  onClose: () => void;
  children: ReactNode;
}

/** In Portuguese whatever the panel's language, because the person reads it. */
const GREETING =
  'Olá, {nome}! Aqui é {vendedor}, da {marca}. Nesta página, que é só sua, você acompanha os próximos passos:';

const WAY =
  'flex min-h-14 items-center gap-3 rounded-xl border px-4 py-2 text-left text-sm hover:border-outline hover:bg-surface disabled:opacity-55';

function Way({ icon: Icon, name, to }: { icon: LucideIcon; name: string; to: string }): ReactNode {
  return (
    <>
      <Icon aria-hidden className="size-5 shrink-0 text-brand-strong" />
      <span className="min-w-0 wrap-anywhere text-muted">
        <span className="block font-semibold text-heading">{name}</span> {to}
      </span>
    </>
  );
}

/** It gets the link as it opens, because iOS blocks a window that is opened after waiting for the server. */
export function SendDialog({ person, summary, onClose, children }: SendDialogProps): ReactNode {
  const t = useMessages(pageMessages);
  const common = useMessages(commonMessages);
  const language = useLanguage();
  const mail = useTeam()?.mail;
  const chatWith = useWhatsappLink(summary);
  const { id } = person;
  const { answer: link, error, reload } = useAnswer(useCallback(() => prepareLink(id), [id]));
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ title: string; text?: string }>();
  const phone = useContactCheck(person, 'phone');
  const email = useContactCheck(person, 'email');
  const isReachable = !isOptedOut(person);
  const url = link && hasContacts(person, link) ? link.url : undefined;
  const chat = url && isReachable && chatWith(`${GREETING} ${url}`);
  const canMail = isReachable && mail && summary.email && !isEmailStopped(person);
  // A copied link may be pasted to either contact, so it waits only while each one that is offered is in doubt.
  const offered = [chat && phone, canMail && email].flatMap((check) => check || []);
  const canCopy = offered.length === 0 || offered.some(({ isCleared }) => isCleared);
  const byChat = <Way icon={MessageCircle} name={t.byWhatsapp} to={writtenPhone(summary.phone)} />;

  async function share(how: Sharing): Promise<void> {
    setBusy(true);
    setFailure(undefined);
    try {
      await shareLink(id, url ?? '', how);
      void syncNow();
      if (how === 'email') notify({ title: mail === 'smtp' ? t.queued(summary.email) : t.printed });
      if (how !== 'copied') onClose();
    } catch (refusal) {
      const title = how === 'email' ? t.notSent : t.notRecorded;
      setFailure({ title, text: linkFailure(refusal, language) });
      if (codeOf(refusal) === 'link_ended') await reload();
    }
    setBusy(false);
  }

  const retry = (
    <Button variant="secondary" onClick={() => void Promise.all([syncNow(), reload()])}>
      {common.retry}
    </Button>
  );
  return (
    <Dialog title={t.dialogTitle} description={t.dialogWhy} onClose={onClose}>
      {!link && !error && (
        <p role="status" className="py-10 text-center text-sm text-muted">
          {t.checking}
        </p>
      )}
      {(Boolean(error) || (link && !url)) && (
        <Notice tone="warning" title={t.notReady} action={retry}>
          {error ? linkFailure(error, language) : t.unsynced}
        </Notice>
      )}
      {failure && (
        <Notice tone="danger" title={failure.title}>
          {failure.text}
        </Notice>
      )}
      {url && (
        <>
          {!isReachable && <Notice tone="warning">{t.optedOut}</Notice>}
          <div className="grid grid-cols-1 gap-2 empty:hidden">
            {chat && !phone.isCleared && (
              <button type="button" disabled className={WAY}>
                {byChat}
              </button>
            )}
            {chat && phone.isCleared && (
              <a
                href={chat}
                target="_blank"
                rel="noreferrer"
                onClick={() => share('whatsapp')}
                className={WAY}
              >
                {byChat}
              </a>
            )}
            {chat && phone.question}
            {canMail && (
              <button
                type="button"
                disabled={busy || !email.isCleared}
                onClick={() => share('email')}
                className={WAY}
              >
                <Way icon={Mail} name={t.byEmail} to={summary.email} />
              </button>
            )}
            {canMail && email.question}
          </div>
          {canCopy && (
            <div className="flex items-end gap-2">
              <InputField
                label={t.link}
                readOnly
                value={url}
                onFocus={({ target }) => target.select()}
                onCopy={() => share('copied')}
                className="min-w-0 flex-1"
              />
              <Button
                variant="secondary"
                icon={Copy}
                onClick={async () => (await copyText(url, t.copied, language)) && share('copied')}
              >
                {t.copy}
              </Button>
            </div>
          )}
          {children}
        </>
      )}
    </Dialog>
  );
}
