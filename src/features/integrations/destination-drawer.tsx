import { Pencil, RefreshCw, Send, Trash2 } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { type Destination, EVENT_NAMES, hasWaiting } from '@/domain/sync/destinations';
import {
  answerRedirect,
  commandDestination,
  readDeliveryLog,
  resendDeliveries,
} from '@/online/destinations';
import { useAnswer } from '@/online/use-answer';
import { useChange } from '@/online/use-change';
import { Button, IconButton } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { Dialog } from '@/ui/dialog';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { CopyField } from './copy-field';
import { DeliveryRow } from './delivery-row';
import { Log } from './log';
import { messages } from './messages';
import { RedirectQuestion } from './redirect-question';

interface DestinationDrawerProps {
  destination: Destination;
  reload: () => Promise<void>;
  onEdit: () => void;
  onClose: () => void;
}

export function DestinationDrawer(props: DestinationDrawerProps): ReactNode {
  const { destination, reload, onEdit, onClose } = props;
  const { id, kind, name, dataset, url, events, health, failed, secret, redirects } = destination;
  const language = useLanguage();
  const t = useMessages(messages);
  const [failedOnly, setFailedOnly] = useState(false);
  const log = useAnswer(
    useCallback(() => readDeliveryLog(id, failedOnly), [id, failedOnly]),
    hasWaiting,
  );
  const { busy, send } = useChange(async () => void (await Promise.all([reload(), log.reload()])));
  const resend = (delivery?: string): unknown =>
    send(() => resendDeliveries(id, delivery), t.resent);

  // A destination is also 'failing' while its posts are only unconfirmed.
  const hasTrouble = failed > 0 || (health !== 'working' && health !== 'failing');

  function test(): void {
    setFailedOnly(false);
    void send(() => commandDestination('test_destination', id), t.testQueued);
  }
  async function rotate(): Promise<void> {
    if (await confirm({ title: `${t.rotate}?`, description: t.rotateWhy, confirmLabel: t.rotate }))
      await send(() => commandDestination('rotate_secret', id), t.rotated);
  }
  async function remove(): Promise<void> {
    const question = { title: t.removeTitle(name), description: t.removeWhy };
    if (await confirm({ ...question, confirmLabel: t.remove, destructive: true }))
      await send(() => commandDestination('remove_destination', id), t.removed);
  }

  return (
    <Dialog
      shape="drawer"
      title={name}
      description={
        kind === 'meta' ? (
          t.stagesTo(dataset ?? '')
        ) : (
          <>
            <span className="line-clamp-2 wrap-anywhere">{url}</span>{' '}
            {events.map((event) => EVENT_NAMES[event][language]).join(' · ')}
          </>
        )
      }
      onClose={onClose}
    >
      {redirects.map((redirect) => (
        <RedirectQuestion
          key={redirect.host}
          redirect={redirect}
          busy={busy}
          onAnswer={(received) =>
            send(() => answerRedirect(id, redirect.host, received), t.answered)
          }
        />
      ))}
      {hasTrouble && (
        <Notice
          tone="warning"
          action={
            health !== 'stalled' && (
              <Button variant="secondary" disabled={busy} onClick={() => resend()}>
                {health === 'disabled' ? t.turnOn : t.resendFailed}
              </Button>
            )
          }
        >
          {t.trouble[health === 'working' ? 'failing' : health]}
        </Notice>
      )}
      <div className="flex gap-2">
        <Button icon={Send} disabled={busy || health === 'disabled'} onClick={test}>
          {t.test}
        </Button>
        <Button variant="secondary" icon={Pencil} onClick={onEdit} className="mr-auto">
          {t.edit}
        </Button>
        <IconButton label={t.remove} icon={Trash2} disabled={busy} onClick={remove} />
      </div>
      {kind === 'meta' ? (
        <p className="text-sm text-muted">{t.metaTest}</p>
      ) : (
        <CopyField
          holds="secret"
          label={t.secret}
          hint={t.secretHint}
          value={secret}
          secret={secret.replace('whsec_', '')}
        >
          <IconButton label={t.rotate} icon={RefreshCw} onClick={rotate} />
        </CopyField>
      )}
      <Log {...log} failedOnly={failedOnly} onFailedOnly={setFailedOnly}>
        {(entry) => <DeliveryRow entry={entry} onResend={() => resend(entry.id)} />}
      </Log>
    </Dialog>
  );
}
