import type { Activity } from '../capture/lead';
import { receivedCofs } from '../cof/progress';
import { en, type Language, pt } from '../language';
import type { Worked } from '../pipeline/work';

/** A whole person, or a summary. */
type Holder = Pick<Worked, 'work'> & { receipts?: number[]; activities?: Activity[] };

function hasReceipt({ receipts, activities = [] }: Holder): boolean {
  return (receipts ?? receivedCofs(activities)).length > 0;
}

function hasContract({ work }: Holder): boolean {
  return work.stage === 'contract' || Boolean(work.contractDate || work.preContractDate);
}

/** A sentence for each kind of evidence that erasing these people would destroy. */
export function evidenceLost(people: readonly Holder[], language: Language): string[] {
  const who = (count: number): Record<Language, string> =>
    people.length === 1
      ? { pt: 'Este lead tem', en: 'This lead has' }
      : {
          pt: pt(count, '# lead tem', '# leads têm'),
          en: en(count, '# lead has', '# leads have'),
        };
  const [receipts, contracts] = [
    people.filter(hasReceipt).length,
    people.filter(hasContract).length,
  ];
  return [
    receipts > 0 && {
      pt: `${who(receipts).pt} comprovante de recebimento da COF. A exclusão o apaga, com o nome, o CPF, os horários e o SHA-256 que provam a entrega (Lei 13.966/2019). Salve-o em PDF antes.`,
      en: `${who(receipts).en} a receipt of the COF. Erasure destroys it, with the name, CPF, times and SHA-256 that prove the delivery (Lei 13.966/2019). Save it as a PDF first.`,
    },
    contracts > 0 && {
      pt: `${who(contracts).pt} contrato, pré-contrato ou taxa. A exclusão apaga as datas da COF e da assinatura, o valor e o histórico da negociação.`,
      en: `${who(contracts).en} a contract, pre-contract or fee. Erasure destroys the dates of the COF and the signing, the value and the deal's timeline.`,
    },
  ].flatMap((sentence) => (sentence ? sentence[language] : []));
}
