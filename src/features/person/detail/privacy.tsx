import { FileText, UserRoundX } from 'lucide-react';
import type { ReactNode } from 'react';
import { receivedCofs } from '@/domain/cof/progress';
import type { Person } from '@/domain/people/person';
import { CONSENT, describeContext } from '@/domain/people/provenance';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { reasonOf } from '@/online/account-errors';
import { readCofReceipts } from '@/online/cof';
import { PrintableSheet } from '@/online/printable-sheet';
import { useTeam } from '@/store/account/signed-in';
import { useLabels } from '@/store/leads/use-labels';
import { serverNow } from '@/store/use-today';
import { ask } from '@/ui/ask';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { actionMessages } from '../actions/messages';
import { useActions } from '../actions/use-actions';
import { wholeCopy } from '../rights/whole-copy';
import { detailMessages } from './messages';
import { Facts, FoldedSection } from './section';

/** The copy and the erasure take the whole person, and nobody who only shares a contact with them. */
export function Privacy({ person, onErased }: { person: Person; onErased: () => void }): ReactNode {
  const t = useMessages(detailMessages);
  const { erase: eraseLabel } = useMessages(actionMessages);
  const labels = useLabels();
  const { erase } = useActions([person]);
  const inPortuguese = useLabels('pt');
  const team = useTeam()?.members.flatMap(({ email }) => email ?? []) ?? [];
  const facts = describeContext(CONSENT, labels).map(({ label, value }) => ({
    label,
    value: value(person) || t.notRecorded,
  }));
  const optedOut = {
    label: labels.work('optedOutAt'),
    value: labels.value('optedOutAt', person.work.optedOutAt),
  };

  /** Only the server holds receipts, so the copy of someone who has one needs a connection. */
  async function showCopy(): Promise<void> {
    try {
      const hasReceipt = receivedCofs(person.activities).length > 0;
      const receipts = hasReceipt ? await readCofReceipts(person.id) : [];
      const sheet = wholeCopy(person, { receipts, labels: inPortuguese, team, now: serverNow() });
      await ask((close) => <PrintableSheet sheet={sheet} onClose={() => close()} />);
    } catch (error) {
      notify({ tone: 'danger', title: t.noCopy, description: reasonOf(error, labels.language) });
    }
  }

  return (
    <FoldedSection title={t.privacy}>
      <Facts facts={isOptedOut(person) ? [...facts, optedOut] : facts} />
      <div className="flex flex-wrap gap-2 *:grow">
        <Button variant="secondary" icon={FileText} onClick={showCopy}>
          {t.copy}
        </Button>
        <Button
          variant="secondary"
          icon={UserRoundX}
          onClick={async () => (await erase('erase')) && onErased()}
          className="text-danger-strong!"
        >
          {eraseLabel}
        </Button>
      </div>
    </FoldedSection>
  );
}
