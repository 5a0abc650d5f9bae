import { BellOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { unsubscribe } from '@/online/own-data';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Notice } from '@/ui/notice';
import { useRequest } from './use-request';

/** Mail scanners open links, so it does nothing until its button is pressed. */
export function UnsubscribeCard({ token }: { token: string }): ReactNode {
  const { busy, problem, send } = useRequest();
  const [isDone, setDone] = useState(false);
  const stop = async (): Promise<void> => {
    await unsubscribe(token);
    setDone(true);
  };
  return (
    <Card
      title="Parar de receber contato"
      description={
        !isDone &&
        'Deixamos de escrever para o seu e-mail. Se ele for o do seu cadastro, a nossa equipe também deixa de ligar e de mandar mensagens.'
      }
    >
      <div aria-live="polite" className="grid grid-cols-1 gap-3">
        {problem && <Notice tone="danger">{problem}</Notice>}
        {isDone ? (
          <Notice tone="success" title="Pedido registrado">
            Este e-mail só volta a receber o que você mesmo pedir. Se mudar de ideia, fale com a
            nossa equipe.
          </Notice>
        ) : (
          <Button size="lg" icon={BellOff} disabled={busy} onClick={() => send(stop)}>
            Não quero mais contato
          </Button>
        )}
      </div>
    </Card>
  );
}
