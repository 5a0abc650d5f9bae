import { useState } from 'react';
import { codeOf } from '@/online/account-errors';

const PROBLEMS = new Map([
  ['unknown_link', 'Este link não vale mais. Fale com a nossa equipe para fazer o seu pedido.'],
  ['too_many_changes', 'Você já mudou essa escolha várias vezes hoje. Tente de novo amanhã.'],
]);

interface Request {
  busy: boolean;
  /** Why the last one failed. */
  problem: string | undefined;
  send: (call: () => Promise<void>) => Promise<void>;
}

export function useRequest(): Request {
  const [state, setState] = useState<{ busy: boolean; problem?: string }>({ busy: false });
  return {
    busy: state.busy,
    problem: state.problem,
    async send(call) {
      setState({ busy: true });
      try {
        await call();
        setState({ busy: false });
      } catch (error) {
        const problem =
          PROBLEMS.get(codeOf(error) ?? '') ??
          'Não foi possível concluir. Confira a sua conexão e tente de novo.';
        setState({ busy: false, problem });
      }
    },
  };
}
