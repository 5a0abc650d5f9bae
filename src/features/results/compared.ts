import type { Span } from '@/domain/results/periods';
import type { Report } from '@/domain/results/report';

/** A whole week or month, and what has happened in it. */
export interface Reported {
  span: Span;
  report: Report;
}

export interface Compared {
  shown: Reported;
  before: Reported;
}

export function percent(part: number, whole: number): string {
  return `${Math.round((part / Math.max(whole, 1)) * 100)}%`;
}
