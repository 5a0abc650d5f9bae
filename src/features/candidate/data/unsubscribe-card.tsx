import { BellOff, UserX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { unsubscribe } from '@/online/own-data';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Notice } from '@/ui/notice';
import { useRequest } from './use-request';

const RESULTS = {
  stop: {
    title: 'Pedido registrado',
    text: 'Não vamos mais escrever para este e-mail. Se ele for o do seu cadastro, também não vamos mais ligar nem mandar mensagens. Se mudar de ideia, fale com a nossa equipe.',
  },
  notMe: {
    title: 'Agradecemos o aviso',
    text: 'Não vamos mais escrever para este e-mail, e a nossa equipe já sabe que ele foi informado por engano.',
  },
};

/** Mail scanners open links, so it does nothing until a button is pressed. */
export function UnsubscribeCard({ token }: { token: string }): ReactNode {
  const { busy, problem, send } = useRequest();
  const [chosen, setChosen] = useState<keyof typeof RESULTS>();
  const choose = (choice: keyof typeof RESULTS): Promise<void> =>
    send(async () => {
      await unsubscribe(token, choice === 'notMe');
      setChosen(choice);
    });
  return (
    <div aria-live="polite" className="grid grid-cols-1 gap-4">
      {chosen ? (
        <Card title={RESULTS[chosen].title}>
          <p>{RESULTS[chosen].text}</p>
        </Card>
      ) : (
        <>
          <Card
            title="Você se cadastrou e quer parar?"
            description="Deixamos de escrever para o seu e-mail. Se ele for o do seu cadastro, a nossa equipe também deixa de ligar e de mandar mensagens."
          >
            <Button
              size="lg"
              icon={BellOff}
              disabled={busy}
              onClick={() => choose('stop')}
              className="w-full"
            >
              Não quero mais contato
            </Button>
          </Card>
          <Card
            title="Não foi você que se cadastrou?"
            description="Alguém pode ter digitado o seu e-mail por engano. Deixamos de escrever para ele."
          >
            <Button
              size="lg"
              variant="secondary"
              icon={UserX}
              disabled={busy}
              onClick={() => choose('notMe')}
              className="w-full"
            >
              Não fui eu
            </Button>
          </Card>
        </>
      )}
      {problem && <Notice tone="danger">{problem}</Notice>}
    </div>
  );
}
