import { type ReactNode, useState } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { TARGET_LABELS } from '@/domain/import/target-labels';
import { REPEATABLE, type Target } from '@/domain/import/targets';
import type { Messages } from '@/domain/language';
import type { Mapping } from '@/domain/sources/post';
import { readPost, suitsPosts, targetsOf } from '@/domain/sources/read-post';
import { describeProblem, type LoggedPost } from '@/domain/sources/sources';
import { FormDialog } from '@/ui/form-dialog';
import { SelectField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';

const messages = {
  title: { pt: 'Corrigir os campos', en: 'Correct the fields' },
  about: {
    pt: 'Vale para os próximos envios e para os que falharam. Quem já virou lead não muda.',
    en: 'It applies to the next posts and to those that failed. Leads that are already here do not change.',
  },
  rest: { pt: 'Outro (vai à nota)', en: 'Other (to the note)' },
  reads: { pt: 'Assim, este envio é lido como', en: 'This way, the post is read as' },
  fails: { pt: 'Assim, este envio não vira lead', en: 'This way, the post makes no lead' },
  unnamed: { pt: 'Sem nome', en: 'No name' },
} satisfies Messages;

interface MappingFormProps {
  sample: LoggedPost;
  mapping: Mapping;
  busy: boolean;
  /** Gets only the fields that were changed. */
  onSave: (fields: Mapping) => void;
  onClose: () => void;
}

/** Says what each field of a source is, with a received post as the example. */
export function MappingForm({
  sample,
  mapping,
  busy,
  onSave,
  onClose,
}: MappingFormProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const [changes, setChanges] = useState<Mapping>({});
  const fields = sample.post.fields ?? [];
  const targets = targetsOf(fields, { ...mapping, ...changes });
  const reading = readPost(sample.post, { ...mapping, ...changes }, Date.parse(sample.at));
  const options = (Object.keys(TARGET_LABELS) as Target[])
    .filter(suitsPosts)
    .map((id) => ({ id, name: TARGET_LABELS[id][language] }));

  function choose(field: string, target: Target | ''): void {
    const isSingle = target && !REPEATABLE.includes(target);
    const displaced = fields.filter((_, at) => isSingle && targets[at] === target);
    setChanges({
      ...changes,
      ...Object.fromEntries(displaced.map(([name]) => [name, ''])),
      [field]: target,
    });
  }

  return (
    <FormDialog
      title={t.title}
      description={t.about}
      disabled={busy}
      onSubmit={() => onSave(changes)}
      onClose={onClose}
    >
      <div role="status" className="sticky -top-1 z-1 bg-page py-1">
        {'lead' in reading ? (
          <Notice tone="success" title={t.reads}>
            {[
              reading.name || t.unnamed,
              reading.lead.data.phone,
              reading.lead.data.email,
              reading.lead.captured_at && formatDateTime(reading.lead.captured_at, language),
              reading.lead.context.utm_campaign,
            ]
              .filter(Boolean)
              .join(' · ')}
          </Notice>
        ) : (
          <Notice tone="warning" title={t.fails}>
            {describeProblem(reading.problem, language)}
          </Notice>
        )}
      </div>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {fields.map(([name, value], at) => (
          <SelectField
            key={at}
            label={<span className="block truncate">{name || '—'}</span>}
            hint={<span className="block truncate">{value || '—'}</span>}
            options={[{ id: '' as const, name: t.rest }, ...options]}
            value={targets[at] ?? ''}
            onChoose={(target) => choose(name, target)}
            className="grid-cols-1"
          />
        ))}
      </div>
    </FormDialog>
  );
}
