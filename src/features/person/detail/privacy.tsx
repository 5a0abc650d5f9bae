import { Download, UserRoundX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Person } from '@/domain/people/person';
import { CONSENT, describeContext } from '@/domain/people/provenance';
import { useLabels } from '@/store/leads/use-labels';
import { serverNow } from '@/store/use-today';
import { Button } from '@/ui/button';
import { download } from '@/ui/download';
import { useMessages } from '@/ui/language';
import { actionMessages } from '../actions/messages';
import { useActions } from '../actions/use-actions';
import { detailMessages } from './messages';
import { Facts, FoldedSection } from './section';

/** The copy and the erasure take the whole person, and nobody who only shares a contact with them. */
export function Privacy({ person, onErased }: { person: Person; onErased: () => void }): ReactNode {
  const t = useMessages(detailMessages);
  const { erase: eraseLabel } = useMessages(actionMessages);
  const labels = useLabels();
  const { erase } = useActions([person]);

  function downloadCopy(): void {
    const { later, activities, ...first } = person;
    const exported_at = new Date(serverNow()).toISOString();
    const copy = JSON.stringify(
      { exported_at, submissions: [first, ...later], activities },
      null,
      2,
    );
    download(new Blob([copy], { type: 'application/json' }), `${t.copyFile}-${person.id}.json`);
  }

  return (
    <FoldedSection title={t.privacy}>
      <Facts
        facts={describeContext(CONSENT, labels).map(({ label, value }) => ({
          label,
          value: value(person) || t.notRecorded,
        }))}
      />
      <div className="flex flex-wrap gap-2 *:grow">
        <Button variant="secondary" icon={Download} onClick={downloadCopy}>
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
