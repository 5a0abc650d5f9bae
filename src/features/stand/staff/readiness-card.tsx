import { clsx } from 'clsx';
import { Check, LoaderCircle, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { FairEvent } from '@/domain/site/content/events';
import { type Fix, readiness } from '@/domain/stand/readiness';
import { protectStorage } from '@/store/browser/use-storage-refused';
import { updateStand } from '@/store/stand/tablet';
import { sendTestLead } from '@/store/stand/test-lead';
import { useStoreFacts } from '@/store/stand/use-stand';
import { syncNow } from '@/store/sync-status';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { notify } from '@/ui/toast';
import { TONES } from '@/ui/tones';
import { attempt } from '../attempt';
import { InstallSteps } from '../setup/install-steps';
import { useNow } from '../use-now';
import { useDeviceFacts } from './use-device-facts';

async function protect(): Promise<void> {
  if (!(await protectStorage())) notify({ tone: 'danger', title: 'O navegador recusou de novo' });
}

export function ReadinessCard({ event }: { event?: FairEvent }): ReactNode {
  const { facts: device, downloadAgain, tryRoomAgain } = useDeviceFacts();
  const store = useStoreFacts();
  const now = useNow();
  // Only a sync that was asked for records its time, and the checks trust only a recent one.
  const minute = Math.floor(now / 60_000);
  useEffect(() => void syncNow(), [minute]);
  if (!device || !store) return <EmptyState icon={LoaderCircle} title="Verificando o tablet…" />;

  const fixes: Record<Fix, { label: string; run: () => unknown }> = {
    download: { label: 'Baixar de novo', run: downloadAgain },
    protect: { label: 'Pedir proteção', run: protect },
    room: { label: 'Medir de novo', run: tryRoomAgain },
    autoLock: { label: 'Já desliguei', run: () => updateStand({ autoLockOff: true }) },
    sync: { label: 'Sincronizar', run: () => syncNow() },
    test: { label: 'Enviar teste', run: () => sendTestLead(Date.now()) },
  };
  const checks = readiness(device, store, event, now);
  const passed = checks.filter((check) => check.passed).length;
  return (
    <div className="grid gap-5">
      <Card
        title={passed === checks.length ? 'Pronto para a feira' : 'Ainda não está pronto'}
        description={`${passed} de ${checks.length} verificações em ordem.`}
      >
        <ul className="divide-y border-t">
          {checks.map(({ title, passed: ok, detail, fix }) => {
            const Icon = ok ? Check : TriangleAlert;
            return (
              <li
                key={title}
                className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3 last:pb-0"
              >
                <span className={clsx('rounded-full p-2.5', TONES[ok ? 'success' : 'warning'])}>
                  <Icon role="img" aria-label={ok ? 'Em ordem' : 'Pendente'} className="size-5" />
                </span>
                <div className="min-w-0 flex-1 basis-48">
                  <h3 className="font-semibold text-heading">{title}</h3>
                  <p className="text-sm text-muted">{detail}</p>
                </div>
                {fix && (
                  <Button
                    variant="secondary"
                    className="ml-auto"
                    onClick={() => attempt(fixes[fix].run)}
                  >
                    {fixes[fix].label}
                  </Button>
                )}
              </li>
            );
          })}
        </ul>
      </Card>
      {!device.installed && (
        <Card title="Como instalar">
          <InstallSteps />
        </Card>
      )}
    </div>
  );
}
