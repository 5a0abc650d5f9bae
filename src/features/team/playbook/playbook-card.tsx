import { ChevronDown } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { isSound, MESSAGE_NAMES, messageProblem, type Part } from '@/domain/team/playbook-draft';
import type { Roster } from '@/online/team';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { TextareaField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { CadenceSteps } from './cadence-steps';
import { messages } from './messages';
import { usePlaybookEdit } from './use-playbook-edit';

interface FoldProps {
  title: string;
  summary: string;
  isChanged: boolean;
  children: ReactNode;
}

function Fold({ title, summary, isChanged, children }: FoldProps): ReactNode {
  const t = useMessages(messages);
  return (
    <details className="group border-t">
      <summary className="flex cursor-pointer list-none items-center gap-3 px-5 py-3 -outline-offset-2 hover:bg-surface sm:px-6">
        <span className="min-w-0 flex-1">
          <span className="block font-medium text-heading">{title}</span>{' '}
          <span className="block text-sm text-muted">{summary}</span>
        </span>{' '}
        {isChanged && <Badge tone="warning">{t.unsaved}</Badge>}
        <ChevronDown aria-hidden className="size-4 shrink-0 text-muted group-open:rotate-180" />
      </summary>
      <div className="grid gap-4 px-5 pt-1 pb-5 **:scroll-my-24 sm:px-6">{children}</div>
    </details>
  );
}

interface PlaybookCardProps {
  roster: Roster;
  reload: () => Promise<void>;
}

export function PlaybookCard({ roster, reload }: PlaybookCardProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const { draft, changed, isSaving, change, discard, save } = usePlaybookEdit(roster, reload);
  const [wasRefused, setRefused] = useState(false);
  const fields = useRef<HTMLFieldSetElement>(null);
  const showsErrors = (part: Part): boolean => wasRefused && changed.includes(part);
  const days = draft.cadence.reduce((sum, step) => sum + (step.days || 0), 0);

  async function saveIfSound(): Promise<void> {
    flushSync(() => setRefused(!changed.every((part) => isSound(draft, part))));
    const invalid = [...(fields.current?.querySelectorAll<HTMLElement>('[aria-invalid]') ?? [])];
    for (const control of invalid) control.closest('details')?.setAttribute('open', '');
    if (invalid[0]) invalid[0].focus();
    else await save();
  }

  return (
    <Card title={t.title} description={t.description} className="overflow-clip">
      <fieldset ref={fields} disabled={isSaving} className="-mx-5 -mb-5 min-w-0 sm:-mx-6 sm:-mb-6">
        <Fold
          title={t.cadence}
          summary={
            draft.cadence.length > 0
              ? t.cadenceSummary(draft.cadence.length + 1, days)
              : t.noCadence
          }
          isChanged={changed.includes('cadence')}
        >
          <CadenceSteps
            cadence={draft.cadence}
            showsErrors={showsErrors('cadence')}
            onChange={(cadence) => change({ cadence })}
          />
        </Fold>
        <Fold
          title={t.byStage}
          summary={t.byStageSummary}
          isChanged={changed.some((part) => part !== 'cadence')}
        >
          <p className="text-sm text-muted">
            {t.blanks} {t.emptyIsDefault}
          </p>
          {MESSAGE_NAMES.map((name) => (
            <TextareaField
              key={name}
              label={t.names[name]}
              hint={name === 'invitation' && t.invitationBlanks}
              error={
                showsErrors(name)
                  ? messageProblem(draft.messages[name], name)?.[language]
                  : undefined
              }
              value={draft.messages[name]}
              onChange={({ target }) =>
                change({ messages: { ...draft.messages, [name]: target.value } })
              }
              className="[&_textarea]:field-sizing-content"
            />
          ))}
        </Fold>
        {changed.length > 0 && (
          <div className="sticky bottom-0 flex justify-end gap-2 border-t bg-page px-5 py-3 sm:px-6">
            <Button variant="ghost" onClick={discard}>
              {t.discard}
            </Button>
            <Button onClick={saveIfSound}>{t.save}</Button>
          </div>
        )}
      </fieldset>
    </Card>
  );
}
