import { Mail } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useEffect, useState } from 'react';
import type { CandidateCof } from '@/domain/cof/cof';
import { pt } from '@/domain/language';
import { checkCode, requestCode } from '@/online/candidate-cof';
import { Button } from '@/ui/button';
import { Input } from '@/ui/controls';
import { Field } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { REFUSALS, type Request } from './use-request';

interface CodeStepProps {
  token: string;
  sending: NonNullable<CandidateCof['sending']>;
  request: Request;
  reload: () => Promise<void>;
  isAsked: boolean;
  onAsked: () => void;
  onProven: (pass: string) => void;
}

const DIGITS = 6;
const RECHECK_MS = 4000;

const WRONG = {
  wrong_code: (left: number) =>
    `Código incorreto. ${pt(left, 'Resta # tentativa', 'Restam # tentativas')}.`,
  expired_code: () => 'Este código venceu. Peça um novo.',
  too_many_tries: () => 'Foram muitas tentativas com este código. Peça um novo.',
};

/** It counts by the clock, because a phone stops a page's timers while its owner reads their e-mail. */
function useCountdown(): [seconds: number, start: (seconds: number) => void] {
  const [{ until, seconds }, set] = useState({ until: 0, seconds: 0 });
  const isRunning = seconds > 0;
  useEffect(() => {
    if (!isRunning) return undefined;
    const tick = (): void => set({ until, seconds: Math.ceil((until - Date.now()) / 1000) });
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [until, isRunning]);
  return [seconds, (wait) => set({ until: Date.now() + wait * 1000, seconds: wait })];
}

export function CodeStep(props: CodeStepProps): ReactNode {
  const { token, sending, request, reload, isAsked, onAsked, onProven } = props;
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState<string>();
  const [news, setNews] = useState('');
  const [wait, startWait] = useCountdown();
  const email = <strong className="font-semibold text-heading">{sending.email}</strong>;

  // The e-mail goes after the server has answered, so its failure shows only on a later reading.
  const isFresh = wait > 0;
  useEffect(() => {
    if (!isFresh) return undefined;
    void reload();
    const timer = setInterval(reload, RECHECK_MS);
    return () => clearInterval(timer);
  }, [isFresh, reload]);

  const ask = (): Promise<void> =>
    request.run(async () => {
      const sent = await requestCode(token);
      startWait(sent.wait);
      if (sent.is_new) setCode('');
      setProblem(undefined);
      if (!sent.is_new) setNews('O último código foi pedido há menos de um minuto.');
      else setNews(isAsked ? 'Há um novo código, e o anterior não vale mais.' : '');
      onAsked();
    });

  async function check(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (code.length < DIGITS) return setProblem(`Digite os ${DIGITS} números do código.`);
    setProblem(undefined);
    await request.run(async () => {
      const checked = await checkCode(token, code);
      if ('pass' in checked) onProven(checked.pass);
      else setProblem(WRONG[checked.error](checked.tries_left));
    });
  }

  if (!sending.can_send_code && !isAsked) return <Notice tone="warning">{REFUSALS.no_mail}</Notice>;

  const printed = sending.code_by === 'printed' && (
    <Notice tone="warning">
      Este site ainda não envia e-mails: o código é impresso no servidor. Peça-o ao seu consultor.
    </Notice>
  );
  if (!isAsked)
    return (
      <>
        {printed || <p>Para saber que é você, vamos enviar um código para {email}.</p>}
        <div className="grid gap-1 sm:flex">
          <Button size="lg" icon={Mail} disabled={request.busy} onClick={ask}>
            Receber código
          </Button>
          <Button variant="ghost" onClick={onAsked}>
            Já tenho um código
          </Button>
        </div>
      </>
    );
  return (
    <form noValidate onSubmit={check} className="grid grid-cols-1 gap-3">
      <div aria-live="polite">
        {printed ||
          (sending.code_failed ? (
            <Notice tone="warning">
              Não conseguimos enviar o código para {email}. Peça outro em alguns minutos ou fale com
              seu consultor.
            </Notice>
          ) : (
            <p>Procure o código em {email}, também na caixa de spam.</p>
          ))}
      </div>
      <div aria-live="polite">
        <Field
          label={`Código de ${DIGITS} dígitos`}
          hint="Ele vale por 15 minutos."
          error={problem}
        >
          {(control) => (
            <Input
              {...control}
              inputMode="numeric"
              autoComplete="one-time-code"
              value={code}
              onChange={({ target }) => setCode(target.value.replace(/\D/g, '').slice(0, DIGITS))}
              className="text-center text-2xl! font-semibold tracking-[0.3em] tabular-nums sm:max-w-56"
            />
          )}
        </Field>
      </div>
      <div className="grid gap-1 sm:flex">
        <Button type="submit" size="lg" disabled={request.busy}>
          Confirmar código
        </Button>
        <Button variant="ghost" disabled={request.busy || wait > 0} onClick={ask}>
          {wait > 0 ? `Pedir outro código em ${wait} s` : 'Pedir outro código'}
        </Button>
      </div>
      <p role="status" className="text-muted empty:hidden">
        {news}
      </p>
    </form>
  );
}
