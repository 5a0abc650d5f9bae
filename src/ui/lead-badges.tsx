import { clsx } from 'clsx';
import { Flame, Snowflake, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Labels } from '@/domain/people/labels';
import { stageOf, temperatureOf, type Worked } from '@/domain/pipeline/work';
import { DECLARED } from '@/domain/pipeline/work-fields';
import { Badge } from './badge';

interface BadgeProps {
  person: Worked;
  labels: Labels;
}

const TEMPERATURE_LOOKS = new Map([
  ['hot', { Icon: Flame, colour: 'text-danger-strong' }],
  ['warm', { Icon: Sun, colour: 'text-warning-strong' }],
  ['cold', { Icon: Snowflake, colour: 'text-brand-strong' }],
]);

export function StageBadge({ person, labels }: BadgeProps): ReactNode {
  const stage = stageOf(person);
  return (
    <Badge tone={DECLARED.get('stage')?.options?.[stage]?.tone}>
      {labels.value('stage', stage)}
    </Badge>
  );
}

export function TemperatureMark({ person, labels }: BadgeProps): ReactNode {
  const temperature = temperatureOf(person);
  const look = TEMPERATURE_LOOKS.get(temperature);
  if (!look) return null;
  const { Icon, colour } = look;
  const label = labels.value('temperature', temperature);
  return (
    <span role="img" aria-label={label} title={label} className={clsx('shrink-0', colour)}>
      <Icon aria-hidden className="size-4" />
    </span>
  );
}
