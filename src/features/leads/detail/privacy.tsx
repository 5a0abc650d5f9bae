import { Download, UserRoundX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Lead } from '@/domain/submissions/submission';
import type { LeadSummary } from '@/domain/submissions/summary';
import { formatDateTime } from '@/domain/time';
import { db } from '@/store/database';
import { readLeads } from '@/store/leads';
import { Button } from '@/ui/button';
import { Checkbox } from '@/ui/controls';
import { download } from '@/ui/download';
import { useMessages } from '@/ui/language';
import { actionMessages } from '../action-messages';
import { CONSENT, describeContext } from '../provenance';
import { useActions } from '../use-actions';
import { useLabels } from '../use-labels';
import { detailMessages } from './messages';
import { Facts, Section } from './section';

interface PrivacyProps {
  lead: Lead;
  related: readonly LeadSummary[];
  onErased: () => void;
}

export function Privacy({ lead, related, onErased }: PrivacyProps): ReactNode {
  const t = useMessages(detailMessages);
  const { erase: eraseLabel } = useMessages(actionMessages);
  const labels = useLabels();
  // Two people may share a phone, and neither may get or erase the other's data.
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const person = [lead, ...related.filter(({ id }) => !leftOut.includes(id))];
  const { erase } = useActions(person);

  const downloadCopy = async (): Promise<void> => {
    const submissions = await readLeads(
      db,
      person.map(({ id }) => id),
    );
    const copy = JSON.stringify({ exported_at: new Date().toISOString(), submissions }, null, 2);
    download(new Blob([copy], { type: 'application/json' }), `${t.copyFile}-${lead.id}.json`);
  };

  return (
    <Section title={t.privacy}>
      <Facts
        facts={describeContext(CONSENT, labels).map(({ label, value }) => ({
          label,
          value: value(lead) || t.notRecorded,
        }))}
      />
      {related.length > 0 && (
        <fieldset>
          <legend className="text-sm text-muted">{t.include}</legend>
          {related.map(({ id, name, email, at }) => (
            <Checkbox
              key={id}
              label={[name, email, formatDateTime(at, labels.language)].filter(Boolean).join(' · ')}
              checked={!leftOut.includes(id)}
              onChange={({ target }) =>
                setLeftOut(target.checked ? leftOut.filter((out) => out !== id) : [...leftOut, id])
              }
              className="wrap-anywhere"
            />
          ))}
        </fieldset>
      )}
      <div className="flex flex-wrap gap-2 *:grow">
        <Button variant="secondary" icon={Download} onClick={downloadCopy}>
          {t.copy}
        </Button>
        <Button
          variant="secondary"
          icon={UserRoundX}
          onClick={async () => (await erase()) && onErased()}
          className="text-danger-strong!"
        >
          {eraseLabel}
        </Button>
      </div>
    </Section>
  );
}
