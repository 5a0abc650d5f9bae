import { Download, UserRoundX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { formatDateTime } from '@/domain/formats/time';
import { foldText } from '@/domain/formats/words';
import { CONSENT, describeContext } from '@/domain/people/provenance';
import { type LeadSummary, nameOf, personOf } from '@/domain/people/summary';
import { readLeads } from '@/store/leads/leads';
import { useLabels } from '@/store/leads/use-labels';
import { Button } from '@/ui/button';
import { Checkbox } from '@/ui/controls';
import { download } from '@/ui/download';
import { useMessages } from '@/ui/language';
import { actionMessages } from '../actions/messages';
import { useActions } from '../actions/use-actions';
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
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  // Two people may share a phone or an address, and neither may get or erase the other's data.
  const included = (other: LeadSummary): boolean =>
    chosen[other.id] ??
    (personOf(other) === (lead.person_id ?? lead.id) ||
      (other.name !== '' && foldText(other.name) === foldText(nameOf(lead))));
  const person = [lead, ...related.filter(included)];
  const { erase } = useActions(person);

  const downloadCopy = async (): Promise<void> => {
    const submissions = await readLeads(person.map(({ id }) => id));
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
          <div className="max-h-56 overflow-y-auto">
            {related.map((other) => (
              <Checkbox
                key={other.id}
                label={[other.name, other.email, formatDateTime(other.at, labels.language)]
                  .filter(Boolean)
                  .join(' · ')}
                checked={included(other)}
                onChange={({ target }) => setChosen({ ...chosen, [other.id]: target.checked })}
                className="pl-1 wrap-anywhere"
              />
            ))}
          </div>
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
