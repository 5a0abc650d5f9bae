import { clsx } from 'clsx';
import { Flame, Snowflake, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Labels } from '@/domain/people/labels';
import { bookingStateOf, stageOf, temperatureOf, type Worked } from '@/domain/pipeline/work';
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

function choiceBadge(field: string, value: string, labels: Labels): ReactNode {
  return (
    <Badge tone={DECLARED.get(field)?.options?.[value]?.tone}>{labels.value(field, value)}</Badge>
  );
}

export function StageBadge({ person, labels }: BadgeProps): ReactNode {
  return choiceBadge('stage', stageOf(person), labels);
}

export function BookingBadge({ booking, labels }: { booking: Worked; labels: Labels }): ReactNode {
  return choiceBadge('booking', bookingStateOf(booking), labels);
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
