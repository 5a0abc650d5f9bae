import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Messages } from '@/domain/language';
import { leaveAlertsOff, usePushStatus } from '@/online/push';
import { useMe } from '@/store/account/signed-in';
import { Button, buttonClass } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';

const messages = {
  title: {
    pt: 'Os avisos de lead novo pararam neste aparelho',
    en: 'New lead alerts have stopped on this device',
  },
  why: {
    pt: 'Com o painel fechado, você não fica sabendo de quem chega.',
    en: 'With the panel closed, you will not hear of who arrives.',
  },
  mend: { pt: 'Reativar', en: 'Turn them on' },
  leave: { pt: 'Deixar desativados', en: 'Leave them off' },
} satisfies Messages;

export function StoppedAlerts(): ReactNode {
  const t = useMessages(messages);
  const [{ stopped }, { role }] = [usePushStatus(), useMe()];
  if (!stopped || role === 'marketing') return null;
  return (
    <Notice
      tone="warning"
      title={t.title}
      className="mb-4 sm:mb-6"
      action={
        <div className="flex flex-wrap gap-2">
          <Link to="/admin/settings" className={buttonClass({ variant: 'secondary' })}>
            {t.mend}
          </Link>
          <Button variant="ghost" onClick={leaveAlertsOff}>
            {t.leave}
          </Button>
        </div>
      }
    >
      {t.why}
    </Notice>
  );
}
