import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Candidate } from '@/domain/candidate/candidate';
import { Card } from '@/ui/card';

const STEPS = [
  { id: 'new', name: 'Interesse', about: '' },
  {
    id: 'contacted',
    name: 'Conversa',
    about: 'Conhecemos seus planos e tiramos as primeiras dúvidas.',
  },
  {
    id: 'meeting',
    name: 'Reunião',
    about: 'Você vê de perto o modelo de negócio e o investimento.',
  },
  {
    id: 'cof',
    name: 'Análise',
    about:
      'Você recebe a Circular de Oferta de Franquia (COF). Por lei, tem pelo menos 10 dias para lê-la antes de assinar ou pagar qualquer taxa.',
  },
  {
    id: 'contract',
    name: 'Contrato',
    about: 'Se fizer sentido para os dois lados, assinamos e você passa a fazer parte da rede.',
  },
];

const STANDINGS: Record<Candidate['step'], string> = {
  new: 'Recebemos seu interesse. O próximo passo é uma conversa.',
  contacted: 'Já começamos a conversar. Acompanhe por aqui os próximos passos.',
  meeting: 'Esta é a etapa de nos conhecermos melhor e tirar suas dúvidas.',
  cof: 'Esta é a etapa de analisar a franquia com calma, antes de decidir.',
  contract: 'Que bom ter você na nossa rede!',
  paused: 'Não há nenhuma etapa em andamento. Se quiser conversar, é só nos chamar.',
};

/** Where they are among the steps, or -1 if nothing is under way. */
function placeOf({ step, opted_out }: Candidate): number {
  return opted_out && step !== 'contract' ? -1 : STEPS.findIndex(({ id }) => id === step);
}

const showsCof = ({ cof }: Candidate): boolean => cof.sending !== null || cof.receipts.length > 0;

/** It never says that nothing is under way above a COF or a meeting. */
function standingOf(candidate: Candidate): string {
  const { step, cof, meetings } = candidate;
  if (placeOf(candidate) >= 0) return STANDINGS[step];
  if (cof.sending || meetings.some(({ is_open }) => is_open))
    return 'Veja abaixo o que está marcado ou aguarda a sua resposta.';
  return showsCof(candidate)
    ? 'Sua COF continua guardada aqui. Se quiser conversar, é só nos chamar.'
    : STANDINGS.paused;
}

export function Progress({ candidate }: { candidate: Candidate }): ReactNode {
  const place = placeOf(candidate);
  return (
    <>
      <p className="mt-3 max-w-xl sm:text-lg">{standingOf(candidate)}</p>
      {place >= 0 && (
        <ol aria-label="Etapas" className="mt-7 grid max-w-xl grid-cols-5 gap-1.5">
          {STEPS.map(({ id, name }, at) => (
            <li
              key={id}
              aria-current={at === place ? 'step' : undefined}
              className={clsx('text-xs sm:text-sm', at === place && 'font-semibold text-heading')}
            >
              <span
                className={clsx(
                  'mb-2 block h-1.5 rounded-full',
                  at <= place ? 'bg-brand-bright' : 'bg-white/20',
                )}
              />
              {name}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

export function NextSteps({ candidate }: { candidate: Candidate }): ReactNode {
  const place = placeOf(candidate);
  if (place < 0 || candidate.step === 'contract') return null;
  const ahead = showsCof(candidate) ? STEPS.slice(-1) : STEPS.slice(place + 1);
  return (
    // On a phone it comes after the consultant.
    <Card title="O que vem depois" className="order-1">
      <ol className="grid gap-4">
        {ahead.map(({ id, name, about }) => (
          <li key={id} className="flex gap-3">
            <span
              aria-hidden
              className="grid size-7 shrink-0 place-items-center rounded-full bg-brand-soft text-brand-strong"
            >
              <ArrowRight className="size-4" />
            </span>
            <p className="text-sm text-muted">
              <strong className="block text-base font-semibold text-heading">{name}</strong> {about}
            </p>
          </li>
        ))}
      </ol>
    </Card>
  );
}
