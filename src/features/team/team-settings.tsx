import { type ReactNode, useState } from 'react';
import { tidyText } from '@/domain/formats/text';
import { DEFAULT_WHATSAPP_TEMPLATE } from '@/domain/pipeline/whatsapp-template';
import { ASSIGNMENT_RULES, type Roster, saveTeamSettings } from '@/online/team';
import { useChange } from '@/online/use-change';
import { useHoldUpdates } from '@/store/browser/activity';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { SelectField, TextareaField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { useLeaveGuard } from '@/ui/use-leave-guard';
import { messages } from './messages';

interface SettingProps {
  roster: Roster;
  reload: () => Promise<void>;
}

/** The database's own limit. */
const TEMPLATE_LIMIT = 1000;

export function AssignmentCard({ roster: { assignment }, reload }: SettingProps): ReactNode {
  const t = useMessages(messages);
  const { send } = useChange(reload);
  return (
    <Card title={t.assignment} description={t.assignmentHint}>
      <SelectField
        label={t.rule}
        hint={t.rules[assignment].hint}
        options={ASSIGNMENT_RULES.map((id) => ({ id, name: t.rules[id].name }))}
        value={assignment}
        onChoose={(rule) => send(() => saveTeamSettings({ rule }))}
      />
    </Card>
  );
}

export function TemplateCard({ roster, reload }: SettingProps): ReactNode {
  const t = useMessages(messages);
  const { busy, send } = useChange(reload);
  const [typed, setTyped] = useState<string>();
  useHoldUpdates(typed !== undefined);
  useLeaveGuard(typed !== undefined);

  async function save(): Promise<void> {
    const template = tidyText(typed ?? '');
    if (await send(() => saveTeamSettings({ template }))) setTyped(undefined);
  }

  return (
    <Card title={t.template}>
      <TextareaField
        label={t.templateLabel}
        hint={t.templateHint}
        rows={4}
        maxLength={TEMPLATE_LIMIT}
        value={typed ?? (roster.whatsapp_template || DEFAULT_WHATSAPP_TEMPLATE)}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button disabled={typed === undefined || busy} onClick={save} className="mt-4">
        {t.saveTemplate}
      </Button>
    </Card>
  );
}
