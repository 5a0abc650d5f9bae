import { AppWindow, Download, EllipsisVertical, Share, SquarePlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useInstallation } from '@/store/browser/install-offer';
import { isInstalledApp } from '@/store/browser/installation';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Tabs } from '@/ui/tabs';
import { Brand } from '../brand';

const OPEN = {
  icon: AppWindow,
  shown: <Brand />,
  text: 'Abra pelo novo ícone e toque em “Modo estande”, no rodapé.',
};
const STEPS = {
  ipad: [
    { icon: Share, shown: 'Compartilhar', text: 'No Safari, toque em Compartilhar.' },
    {
      icon: SquarePlus,
      shown: 'Adicionar à Tela de Início',
      text: 'Escolha esta opção e confirme.',
    },
    OPEN,
  ],
  android: [
    { icon: EllipsisVertical, shown: 'Menu', text: 'No Chrome, abra o menu.' },
    { icon: Download, shown: 'Instalar app', text: 'Ou “Adicionar à tela inicial”. Confirme.' },
    OPEN,
  ],
};
const DEVICES = [
  { value: 'ipad', label: 'iPad' },
  { value: 'android', label: 'Android' },
] as const;

export function InstallSteps(): ReactNode {
  const { offer, justInstalled } = useInstallation();
  const [device, setDevice] = useState<keyof typeof STEPS>(
    /Android/.test(navigator.userAgent) ? 'android' : 'ipad',
  );
  if (isInstalledApp()) return <Notice tone="success" title="Você está no aplicativo instalado." />;
  if (justInstalled) {
    return (
      <Notice tone="success" title="Instalado. Abra o aplicativo pelo ícone para continuar." />
    );
  }
  const install = (): void => {
    void offer?.prompt();
    useInstallation.setState({ offer: undefined });
  };
  return (
    <div className="grid gap-4">
      {offer && (
        <Button size="lg" icon={Download} onClick={install}>
          Instalar aplicativo
        </Button>
      )}
      <Tabs label="Tipo de tablet" tabs={DEVICES} value={device} onChange={setDevice}>
        <ol className="grid gap-4">
          {STEPS[device].map(({ icon: Icon, shown, text }, at) => (
            <li key={text} className="grid items-center gap-x-4 gap-y-2 sm:grid-cols-2">
              <div aria-hidden className="rounded-2xl bg-ink px-3 pt-3">
                <div className="flex h-14 items-center justify-between gap-2 rounded-t-xl bg-page px-3 text-xs font-semibold text-heading">
                  {shown}
                  <span className="rounded-full bg-brand-soft p-2 text-brand-strong ring-2 ring-accent">
                    <Icon className="size-5" />
                  </span>
                </div>
              </div>
              <p className="text-sm">
                <b className="text-heading">{at + 1}.</b> {text}
              </p>
            </li>
          ))}
        </ol>
      </Tabs>
      <Notice tone="warning">
        No iPad, o aplicativo da Tela de Início não compartilha dados com o Safari: o que for
        configurado no Safari não aparece nele.
      </Notice>
    </div>
  );
}
