import type { ReactNode } from 'react';
import { ASSIGNMENT_RULES, type Roster, saveTeamSettings } from '@/online/team';
import { useChange } from '@/online/use-change';
import { Card } from '@/ui/card';
import { SelectField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { messages } from './messages';

interface AssignmentCardProps {
  roster: Roster;
  reload: () => Promise<void>;
}

export function AssignmentCard({ roster: { assignment }, reload }: AssignmentCardProps): ReactNode {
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
