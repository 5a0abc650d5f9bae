import type { ReactNode } from 'react';
import type { Messages } from '@/domain/language';
import { HEADLINE } from '@/domain/results/measures';
import { names } from '@/domain/results/names';
import { Fold } from '@/ui/fold';
import { useMessages } from '@/ui/language';

const messages = {
  title: { pt: 'Como os números são contados', en: 'How the figures are counted' },
  about: {
    pt: 'Cada número conta leads, cada um uma vez, pelos dias de São Paulo. Spam, testes e a lixeira ficam de fora.',
    en: "Each figure counts leads, each once, by São Paulo's days. Spam, tests and the trash are left out.",
  },
  new: {
    pt: 'Pelo dia do primeiro envio. Um lead importado conta na data da planilha ou, sem ela, no dia da importação. Quem escreve de novo não é novo.',
    en: 'By the day of their first submission. An imported lead counts on the date in its file or, with none, on the day of the import. Whoever writes again is not new.',
  },
  attempts: {
    pt: 'Quem recebeu ao menos uma ligação ou mensagem registrada, com ou sem resposta.',
    en: 'Those who got at least one logged call or message, answered or not.',
  },
  meetings: {
    pt: 'Pelo dia da reunião, ou do agendamento confirmado em uma feira, sem faltas nem cancelamentos. Sem dia marcado, vale o dia da mudança de etapa.',
    en: 'By the day of the meeting, or of a confirmed booking at a fair, less no-shows and cancellations. With no day set, it is the day that the stage changed.',
  },
  cofs: {
    pt: 'Pelo dia da entrega. Quem voltou para uma etapa anterior não conta.',
    en: 'By the day of delivery. Whoever was moved back to an earlier stage does not count.',
  },
  contracts: {
    pt: 'Pelo dia da assinatura, enquanto o lead estiver em Contrato. O valor é a soma do “Valor do negócio”.',
    en: 'By the day of signing, while the lead is at Contract. The value is the sum of “Deal value”.',
  },
  lost: {
    pt: 'Pelo dia da perda, enquanto o lead estiver em Perdido.',
    en: 'By the day of the loss, while the lead is at Lost.',
  },
} satisfies Messages;

export function Definitions(): ReactNode {
  const t = useMessages(messages);
  const { measures } = useMessages(names);
  return (
    <Fold title={t.title}>
      <p className="text-sm">{t.about}</p>
      <dl className="mt-3 grid gap-x-6 gap-y-2 text-sm sm:grid-cols-[auto_1fr]">
        {[...HEADLINE, 'lost' as const].map((measure) => (
          <div key={measure} className="sm:contents">
            <dt className="font-medium text-heading">{measures[measure]}</dt>
            <dd>{t[measure]}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
