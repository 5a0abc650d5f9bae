import { type ReactNode, useState } from 'react';
import { formatMoney } from '@/domain/formats/money';
import type { PersonSummary } from '@/domain/people/summary';
import { readDealAmount } from '@/domain/pipeline/deal';
import { useLabels } from '@/store/leads/use-labels';
import { useToday } from '@/store/use-today';
import { FormDialog } from '@/ui/form-dialog';
import { InputField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { stageMessages } from './messages';
import { hasHappened, StageDayField } from './stage-day-field';

export interface Contract {
  dealValue: number;
  contractDate: string;
}

interface ContractDialogProps {
  person: PersonSummary;
  expected: Partial<Contract>;
  /** What else the contract ends. */
  warning: string | undefined;
  onAnswer: (contract?: Contract) => void;
}

export function ContractDialog(props: ContractDialogProps): ReactNode {
  const { person, expected, warning, onAnswer } = props;
  const t = useMessages(stageMessages);
  const labels = useLabels();
  const today = useToday();
  const [typed, setTyped] = useState(
    expected.dealValue === undefined ? '' : formatMoney(expected.dealValue),
  );
  const [contractDate, setContractDate] = useState(expected.contractDate || today);
  const [checked, setChecked] = useState(false);
  const dealValue = readDealAmount(typed);

  function submit(): void {
    if (dealValue !== undefined && hasHappened(contractDate, today))
      onAnswer({ dealValue, contractDate });
    else setChecked(true);
  }

  return (
    <FormDialog
      title={t.contractTitle}
      description={person.name || undefined}
      submitLabel={t.record}
      onSubmit={submit}
      onClose={() => onAnswer()}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <InputField
          label={labels.work('dealValue')}
          error={checked && dealValue === undefined ? t.amountProblem : undefined}
          inputMode="decimal"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <StageDayField
          field="contractDate"
          day={contractDate}
          arrived={person.day}
          checked={checked}
          onChange={setContractDate}
        />
      </div>
      {warning && <Notice tone="warning">{warning}</Notice>}
    </FormDialog>
  );
}
