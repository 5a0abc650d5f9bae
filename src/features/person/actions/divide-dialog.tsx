import { type ReactNode, useState } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import { assign } from '@/domain/pipeline/gestures';
import { useOwners } from '@/store/account/use-owners';
import { Checklist } from '@/ui/checklist';
import { FormDialog } from '@/ui/form-dialog';
import { useMessages } from '@/ui/language';
import { bulkMessages } from './bulk-messages';
import { useActions } from './use-actions';

/** Deals the selected people out in turn among the members who are ticked. */
export function DivideDialog({
  people,
  onClose,
}: {
  people: PersonSummary[];
  onClose: () => void;
}): ReactNode {
  const t = useMessages(bulkMessages);
  const owners = useOwners();
  const { run } = useActions(people);
  const [chosen, setChosen] = useState<string[]>([]);

  function deal(): void {
    const among = owners.filter(({ id }) => chosen.includes(id));
    const dealt = new Map(people.map(({ id }, at) => [id, among[at % among.length]]));
    onClose();
    void run((person, moment) => assign(dealt.get(person.id))(person, moment));
  }

  return (
    <FormDialog
      title={t.divideTitle(people.length)}
      submitLabel={t.divideNow}
      disabled={chosen.length === 0}
      onSubmit={deal}
      onClose={onClose}
    >
      <Checklist legend={t.divideAmong} options={owners} chosen={chosen} onChange={setChosen} />
    </FormDialog>
  );
}
