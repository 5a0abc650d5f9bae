import { type ReactNode, useState } from 'react';
import { divide } from '@/domain/people/repeat-contacts';
import type { LeadSummary } from '@/domain/people/summary';
import { ownerChange } from '@/domain/pipeline/work';
import { useOwners } from '@/store/account/use-owners';
import { Checklist } from '@/ui/checklist';
import { FormDialog } from '@/ui/form-dialog';
import { useMessages } from '@/ui/language';
import { bulkMessages } from './bulk-messages';
import { useActions } from './use-actions';

/** Deals the selected leads out among the people who are ticked. */
export function DivideDialog({
  leads,
  onClose,
}: {
  leads: LeadSummary[];
  onClose: () => void;
}): ReactNode {
  const t = useMessages(bulkMessages);
  const owners = useOwners();
  const { change } = useActions(leads);
  const [chosen, setChosen] = useState<string[]>([]);

  function deal(): void {
    const dealt = divide(
      leads,
      owners.filter(({ id }) => chosen.includes(id)),
    );
    onClose();
    void change(({ id }) => ownerChange(dealt.get(id)));
  }

  return (
    <FormDialog
      title={t.divideTitle(leads.length)}
      submitLabel={t.divideNow}
      disabled={chosen.length === 0}
      onSubmit={deal}
      onClose={onClose}
    >
      <Checklist legend={t.divideAmong} options={owners} chosen={chosen} onChange={setChosen} />
    </FormDialog>
  );
}
