import { clsx } from 'clsx';
import { Flame, Snowflake, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Labels } from '@/domain/people/labels';
import {
  type BookingState,
  bookingStateOf,
  type Stage,
  stageOf,
  temperatureOf,
  type Worked,
} from '@/domain/pipeline/work';
import { Badge } from './badge';
import type { Tone } from './tones';

interface BadgeProps {
  lead: Worked;
  labels: Labels;
}

const STAGE_TONES: Record<Stage, Tone> = {
  new: 'info',
  contacted: 'neutral',
  meeting: 'warning',
  cof: 'warning',
  contract: 'success',
  lost: 'danger',
};

const BOOKING_TONES: Record<BookingState, Tone> = {
  requested: 'warning',
  waitlisted: 'neutral',
  confirmed: 'info',
  attended: 'success',
  noShow: 'danger',
};

const TEMPERATURE_LOOKS = {
  hot: { Icon: Flame, colour: 'text-danger-strong' },
  warm: { Icon: Sun, colour: 'text-warning-strong' },
  cold: { Icon: Snowflake, colour: 'text-brand-strong' },
};

export function StageBadge({ lead, labels }: BadgeProps): ReactNode {
  const stage = stageOf(lead);
  return <Badge tone={STAGE_TONES[stage]}>{labels.value('stage', stage)}</Badge>;
}

export function BookingBadge({ lead, labels }: BadgeProps): ReactNode {
  const state = bookingStateOf(lead);
  return <Badge tone={BOOKING_TONES[state]}>{labels.value('booking', state)}</Badge>;
}

export function TemperatureMark({ lead, labels }: BadgeProps): ReactNode {
  const temperature = temperatureOf(lead);
  if (!temperature) return null;
  const { Icon, colour } = TEMPERATURE_LOOKS[temperature];
  const label = labels.value('temperature', temperature);
  return (
    <span role="img" aria-label={label} title={label} className={clsx('shrink-0', colour)}>
      <Icon aria-hidden className="size-4" />
    </span>
  );
}
