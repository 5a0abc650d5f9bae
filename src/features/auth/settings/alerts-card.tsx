import { Bell, BellOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Messages } from '@/domain/language';
import { reasonOf } from '@/online/account-errors';
import { NotLoaded } from '@/online/not-loaded';
import { confirmPush, startPush, usePushStatus } from '@/online/push';
import { useAnswer } from '@/online/use-answer';
import { useMe } from '@/store/account/signed-in';
import { endPushSubscription } from '@/store/browser/push';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';

const messages = {
  title: { pt: 'Avisos de lead novo', en: 'New lead alerts' },
  sales: {
    pt: 'Uma notificação para cada lead seu, mesmo com o painel fechado. Ela mostra só o primeiro nome.',
    en: 'A notification for each lead of yours, even with the panel closed. It shows only a first name.',
  },
  admin: {
    pt: 'Uma notificação para cada lead seu ou sem responsável, mesmo com o painel fechado. Ela mostra só o primeiro nome.',
    en: 'A notification for each lead that is yours or has no owner, even with the panel closed. It shows only a first name.',
  },
  states: {
    on: { pt: 'Ativados neste aparelho.', en: 'On for this device.' },
    off: { pt: 'Desativados neste aparelho.', en: 'Off for this device.' },
    blocked: {
      pt: 'As notificações deste site estão bloqueadas. Libere-as nos ajustes do navegador.',
      en: "This site's notifications are blocked. Allow them in the browser's settings.",
    },
    unsupported: {
      pt: 'Este navegador não recebe avisos. No iPhone e no iPad, toque em Compartilhar, depois em Adicionar à Tela de Início, e abra o painel por lá.',
      en: 'This browser cannot get alerts. On an iPhone or iPad, tap Share, then Add to Home Screen, and open the panel from there.',
    },
  },
  start: { pt: 'Ativar avisos', en: 'Turn alerts on' },
  stop: { pt: 'Desativar avisos', en: 'Turn alerts off' },
  failed: { pt: 'Não foi possível mudar os avisos', en: 'Could not change the alerts' },
  refused: {
    pt: 'O navegador não conseguiu falar com o serviço de notificações dele. Tente de novo.',
    en: 'The browser could not reach its notification service. Try again.',
  },
  unknown: { pt: 'Não foi possível conferir os avisos', en: 'Could not check the alerts' },
} satisfies Messages;

export function AlertsCard(): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const { role } = useMe();
  const { error, reload } = useAnswer(confirmPush);
  const { state } = usePushStatus();
  const [busy, setBusy] = useState(false);

  async function toggle(): Promise<void> {
    setBusy(true);
    await (state === 'on' ? endPushSubscription() : startPush()).catch((failure: unknown) =>
      notify({
        tone: 'danger',
        title: t.failed,
        description: reasonOf(failure, language) ?? t.refused,
      }),
    );
    await reload();
    setBusy(false);
  }

  return (
    <Card
      title={t.title}
      description={role === 'admin' ? t.admin : t.sales}
      className="md:col-span-2"
    >
      {error ? (
        <NotLoaded title={t.unknown} error={error} reload={reload} />
      ) : (
        <div className="flex min-h-11 flex-wrap items-center gap-3">
          <p role="status" className="flex-1 basis-40 text-sm">
            {state && t.states[state]}
          </p>
          {(state === 'on' || state === 'off') && (
            <Button
              variant={state === 'on' ? 'secondary' : 'primary'}
              icon={state === 'on' ? BellOff : Bell}
              disabled={busy}
              onClick={toggle}
            >
              {state === 'on' ? t.stop : t.start}
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}
