import { Mail, Settings2 } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import type { MailSettings } from '@/domain/mail/mails';
import { readMail, setConfirmations } from '@/online/mail';
import { NotLoaded } from '@/online/not-loaded';
import { useAnswer } from '@/online/use-answer';
import { useChange } from '@/online/use-change';
import { syncNow } from '@/store/sync-status';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { CardRow, CardRows } from '@/ui/card-rows';
import { EmptyState } from '@/ui/empty-state';
import { useMessages } from '@/ui/language';
import { Switch } from '@/ui/switch';
import { HEALTH_TONES, messages as shared } from '../messages';
import { MailDrawer } from './mail-drawer';
import { messages } from './messages';
import { SmtpForm } from './smtp-form';
import { TextsDialog } from './texts-dialog';

type Open = 'server' | 'form' | 'texts';

interface RowsProps {
  settings: MailSettings;
  reload: () => Promise<void>;
  onOpen: (open: Open) => void;
}

function Rows({ settings, reload, onOpen }: RowsProps): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(shared);
  const { busy, send } = useChange(reload);
  const hintId = useId();
  const { smtp, health, waiting, failed, texts, confirms } = settings;
  return (
    <CardRows>
      <CardRow
        title={t.server}
        facts={[
          smtp ? `${smtp.sender_address} · ${smtp.host}` : t.printing,
          waiting > 0 && common.waiting(waiting),
          failed > 0 && common.failed(failed),
        ]}
        badge={
          <Badge tone={health ? HEALTH_TONES[health] : 'neutral'}>
            {health ? common.health[health] : t.unset}
          </Badge>
        }
        onOpen={() => onOpen('server')}
      />
      <CardRow
        title={t.texts}
        facts={[t.changed(Object.keys(texts).length)]}
        badge={null}
        onOpen={() => onOpen('texts')}
      />
      <li className="px-5 pt-1 pb-4 sm:px-6">
        <Switch
          label={t.confirms}
          aria-describedby={hintId}
          checked={confirms}
          disabled={busy}
          onChange={() => send(() => setConfirmations(!confirms))}
        />
        <p id={hintId} className="pl-14 text-sm text-muted">
          {t.confirmsHint}
        </p>
      </li>
    </CardRows>
  );
}

export function MailCard(): ReactNode {
  const t = useMessages(messages);
  const {
    answer: settings,
    error,
    reload,
  } = useAnswer(readMail, ({ waiting, health }) => waiting > 0 && health === 'working');
  const [open, setOpen] = useState<Open>();

  function close(): void {
    setOpen(undefined);
    // A test may have changed how the server fares.
    void reload();
  }

  async function showSaved(): Promise<void> {
    await Promise.all([reload(), syncNow()]);
    setOpen('server');
  }

  const setUp = settings && !settings.smtp && (
    <Button variant="secondary" icon={Settings2} onClick={() => setOpen('form')}>
      {t.setUp}
    </Button>
  );
  return (
    <>
      <Card title={t.title} description={t.about} actions={setUp} className="overflow-clip">
        {settings?.smtp || settings?.mode ? (
          <Rows settings={settings} reload={reload} onOpen={setOpen} />
        ) : settings ? (
          <EmptyState icon={Mail} title={t.none} description={t.noneWhy} />
        ) : (
          <NotLoaded title={t.notLoaded} error={error} reload={reload} />
        )}
      </Card>
      {settings && open === 'form' && (
        <SmtpForm held={settings.smtp} onSaved={showSaved} onClose={close} />
      )}
      {settings && open === 'server' && (
        <MailDrawer
          settings={settings}
          reload={reload}
          onEdit={() => setOpen('form')}
          onClose={close}
        />
      )}
      {settings && open === 'texts' && (
        <TextsDialog held={settings.texts} reload={reload} onClose={close} />
      )}
    </>
  );
}
