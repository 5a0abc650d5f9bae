import type { ReactNode } from 'react';
import type { Person } from '@/domain/people/person';
import type { PersonSummary } from '@/domain/people/summary';
import { earliestSigning } from '@/domain/pipeline/stage-rules';
import { Section } from '../detail/section';

export function CofSection({ summary }: { person: Person; summary: PersonSummary }): ReactNode {
  return <Section title="COF">{earliestSigning(summary)}</Section>;
}
