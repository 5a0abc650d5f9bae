import { useRef, useState } from 'react';
import { codeOf } from '@/online/account-errors';

export const REFUSALS = {
  network: 'Sem resposta do servidor. Confira sua conexão e tente de novo.',
  incomplete_file: 'O arquivo não chegou inteiro. Confira sua conexão e baixe de novo.',
  damaged_file: 'O arquivo está com problema no nosso servidor. Avise seu consultor.',
  too_many_codes:
    'Você já pediu muitos códigos. Use o último que recebeu ou, se ele venceu, peça outro em 24 horas.',
  no_mail: 'Não conseguimos enviar o código agora. Fale com seu consultor.',
  no_email: 'Não temos um e-mail seu para enviar o código. Fale com seu consultor.',
  no_cof: 'Esta versão não aguarda mais a sua confirmação. Atualize a página.',
  unknown_link: 'Este link não vale mais. Peça um novo ao seu consultor.',
  unproven_email: 'Sua verificação venceu. Peça um novo código para continuar.',
  not_downloaded:
    'Não temos o registro do seu download. Peça um novo código e baixe a COF de novo.',
  invalid_name: 'Escreva seu nome e sobrenome, como no documento.',
  invalid_cpf: 'Este CPF não é válido. Confira os 11 números.',
};

const UNEXPECTED = 'Algo deu errado do nosso lado. Tente de novo em instantes.';

export interface Request {
  busy: boolean;
  /** Why the last one failed, in the candidate's words. */
  failure: string | undefined;
  /** It does nothing while another is under way, as on a double tap. */
  run: (work: () => Promise<void>) => Promise<void>;
}

/** One request at a time. `onFailure` gets the server's code before the failure is shown. */
export function useRequest(onFailure?: (code: string | undefined) => void): Request {
  const [state, setState] = useState<{ busy: boolean; failure?: string }>({ busy: false });
  const isRunning = useRef(false);

  async function run(work: () => Promise<void>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ busy: true });
    let failure: string | undefined;
    try {
      await work();
    } catch (error) {
      const refusals: Record<string, string> = REFUSALS;
      failure = refusals[codeOf(error) ?? ''] ?? UNEXPECTED;
      onFailure?.(codeOf(error));
    }
    isRunning.current = false;
    setState({ busy: false, failure });
  }

  return { busy: state.busy, failure: state.failure, run };
}
