import { Copy, Mail, MessageCircle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { mailLink, whatsappLink } from '@/domain/formats/links';
import { logo } from '@/domain/site/content/brand';
import { emailSchema } from '@/domain/team/account-schemas';
import type { Role } from '@/domain/team/roles';
import { codeOf } from '@/online/account-errors';
import { AccountField } from '@/online/account-field';
import { AccountForm } from '@/online/account-form';
import { invitationLink } from '@/online/invitation-link';
import { sendInvitation } from '@/online/mail';
import { MailOutcome } from '@/online/mail-outcome';
import { inviteMember, type Person } from '@/online/team';
import { useDocument } from '@/store/documents/use-document';
import { Button, buttonClass } from '@/ui/button';
import { Input } from '@/ui/controls';
import { copyText } from '@/ui/copy-text';
import { Dialog } from '@/ui/dialog';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { messages } from './messages';
import { RoleField } from './role-field';

const NOT_MAILED = {
  pt: 'O convite não foi enviado por e-mail. Envie o link você mesmo.',
  en: 'The invitation was not e-mailed. Send the link yourself.',
};

interface Made {
  email: string;
  link: string;
  /** The id of its mail, or null if that could not be queued. Absent where no mail is sent. */
  mail?: string | null;
}

function Share({ email, link, mail }: Made): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  // In Portuguese, like the page that it opens.
  const subject = `Convite para a equipe da ${useDocument(logo).text}`;
  const text = `${subject}. Crie sua senha neste link, que vale por 7 dias: ${link}`;
  const secondary = buttonClass({ variant: 'secondary' });

  return (
    <>
      {mail && <MailOutcome id={mail} />}
      {mail === null && <Notice tone="warning">{NOT_MAILED[language]}</Notice>}
      <Input readOnly aria-label={t.link} value={link} onFocus={({ target }) => target.select()} />
      <div className="flex flex-wrap gap-2 *:grow [&_svg]:size-4.5">
        <Button
          icon={Copy}
          onClick={() => copyText(link, t.copied, language)}
          className="max-sm:basis-full"
        >
          {t.copy}
        </Button>
        <a href={whatsappLink('', text)} target="_blank" rel="noreferrer" className={secondary}>
          <MessageCircle aria-hidden /> WhatsApp
        </a>
        <a
          href={`${mailLink(email)}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(text)}`}
          className={secondary}
        >
          <Mail aria-hidden /> E-mail
        </a>
      </div>
    </>
  );
}

interface InviteDialogProps {
  /** Someone who is invited again. */
  again?: Person;
  reload: () => Promise<void>;
  onClose: () => void;
}

export function InviteDialog({ again, reload, onClose }: InviteDialogProps): ReactNode {
  const t = useMessages(messages);
  const [role, setRole] = useState<Role>(again?.role ?? 'sales');
  const [made, setMade] = useState<Made>();

  async function invite({ email }: { email: string }): Promise<void> {
    const token = await inviteMember(email, role);
    // The link is shown only once, so a failure to mail it must not lose it.
    const mail = await sendInvitation(token).catch((error: unknown) =>
      codeOf(error) === 'no_mail' ? undefined : null,
    );
    setMade({ email, link: invitationLink(token), mail });
    await reload();
  }

  return (
    <Dialog
      title={made ? t.invitationFor(made.email) : t.inviteTitle}
      description={made && t.invitationHint}
      onClose={onClose}
    >
      {made ? (
        <Share {...made} />
      ) : (
        <AccountForm
          schema={emailSchema}
          defaults={{ email: again?.email ?? '' }}
          onSubmit={invite}
          texts={{ submit: t.createInvitation }}
        >
          <AccountField name="email" label={t.email} type="email" autoComplete="off" />
          <RoleField role={role} onChange={setRole} />
        </AccountForm>
      )}
    </Dialog>
  );
}
