import { Pencil, Send, Trash2 } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { useForm } from 'react-hook-form';
import { tidyText } from '@/domain/formats/text';
import { formatDateTime } from '@/domain/formats/time';
import { type LoggedMail, MAIL_NAMES, MAIL_STATES, type MailSettings } from '@/domain/mail/mails';
import { adviceOn, whyUnsent } from '@/domain/mail/reasons';
import { hasWaiting } from '@/domain/sync/destinations';
import { reasonOf } from '@/online/account-errors';
import { resendDeliveries } from '@/online/destinations';
import { readMailLog, removeMail, testMail } from '@/online/mail';
import { MailOutcome } from '@/online/mail-outcome';
import { useAnswer } from '@/online/use-answer';
import { useChange } from '@/online/use-change';
import { useMe, useTeam } from '@/store/account/signed-in';
import { Button } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { Input } from '@/ui/controls';
import { Dialog } from '@/ui/dialog';
import { Field } from '@/ui/field';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { Attempts, ResendButton } from '../delivery-row';
import { Log, LogRow } from '../log';
import { messages as shared } from '../messages';
import { messages } from './messages';

function MailRow({ mail, onResend }: { mail: LoggedMail; onResend: () => void }): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const { event, state, address, lead_id, lead_name, at, can_resend } = mail;
  const lostSecret = state === 'failed' && (event === 'mail.code' || event === 'invitation');
  return (
    <LogRow
      title={`${MAIL_NAMES[event][language]} · ${lead_name || address}`}
      when={formatDateTime(at, language)}
      state={MAIL_STATES[state]}
      lead={lead_id}
      buttons={can_resend && <ResendButton onResend={onResend} />}
    >
      <p className="wrap-anywhere text-muted">{address}</p>
      <Attempts
        entry={mail}
        why={[
          whyUnsent(mail, language),
          adviceOn(mail, language),
          lostSecret ? t.sendAnew : '',
        ].join(' ')}
      />
    </LogRow>
  );
}

function Test({ onQueued }: { onQueued: () => void }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(shared);
  const language = useLanguage();
  const me = useMe();
  const own = useTeam()?.members.find((member) => member.id === me.id);
  const [id, setId] = useState<string>();
  const { register, handleSubmit, setError, formState } = useForm({
    defaultValues: { address: own?.email ?? '' },
  });

  async function test({ address }: { address: string }): Promise<void> {
    setId(undefined);
    try {
      setId(await testMail(tidyText(address)));
      onQueued();
    } catch (error) {
      setError('address', { message: reasonOf(error, language) }, { shouldFocus: true });
    }
  }

  return (
    <form noValidate onSubmit={handleSubmit(test)} className="grid grid-cols-1 gap-3">
      <Field label={t.testTo} error={formState.errors.address?.message}>
        {(control) => (
          <div className="flex flex-wrap gap-2">
            <Input
              type="email"
              className="flex-[99_1_14rem]"
              {...control}
              {...register('address')}
            />
            <Button type="submit" icon={Send} disabled={formState.isSubmitting} className="grow">
              {common.test}
            </Button>
          </div>
        )}
      </Field>
      {id && <MailOutcome id={id} advises />}
    </form>
  );
}

interface MailDrawerProps {
  settings: MailSettings;
  reload: () => Promise<void>;
  onEdit: () => void;
  onClose: () => void;
}

export function MailDrawer({ settings, reload, onEdit, onClose }: MailDrawerProps): ReactNode {
  const { id, mode, smtp, health, failed } = settings;
  const t = useMessages(messages);
  const common = useMessages(shared);
  const [failedOnly, setFailedOnly] = useState(false);
  const log = useAnswer<LoggedMail[]>(
    useCallback(() => readMailLog(failedOnly), [failedOnly]),
    hasWaiting,
  );
  const { busy, send } = useChange(async () => void (await Promise.all([reload(), log.reload()])));
  const resend = (mail?: string): unknown =>
    id && send(() => resendDeliveries(id, mail), common.resent);

  const trouble = health === 'stalled' || health === 'disabled' ? health : failed > 0 && 'failing';

  async function remove(): Promise<void> {
    const question = {
      title: t.removeTitle,
      description: t.removeWhy,
      confirmLabel: common.remove,
    };
    if ((await confirm({ ...question, destructive: true })) && (await send(removeMail, t.removed)))
      onClose();
  }

  return (
    <Dialog
      shape="drawer"
      title={t.server}
      description={smtp ? `${smtp.sender_address} · ${smtp.host}:${smtp.port}` : t.printing}
      onClose={onClose}
    >
      {trouble && (
        <Notice
          tone="warning"
          action={
            trouble !== 'stalled' && (
              <Button variant="secondary" disabled={busy} onClick={() => resend()}>
                {health === 'disabled' ? common.turnOn : common.resendFailed}
              </Button>
            )
          }
        >
          {t.trouble[trouble]}
        </Notice>
      )}
      <div className="flex gap-2">
        <Button variant="secondary" icon={Pencil} onClick={onEdit}>
          {smtp ? common.edit : t.setUp}
        </Button>
        {smtp && (
          <Button variant="ghost" icon={Trash2} disabled={busy} onClick={remove}>
            {common.remove}
          </Button>
        )}
      </div>
      {mode && <Test onQueued={log.reload} />}
      <Log {...log} failedOnly={failedOnly} onFailedOnly={setFailedOnly}>
        {(mail) => <MailRow mail={mail} onResend={() => resend(mail.id)} />}
      </Log>
    </Dialog>
  );
}
