import type { Language } from '@/domain/language';
import { failureOf } from '@/domain/sync/failure';
import { describeFailure } from '@/domain/sync/failure-texts';

/** Logs why a write failed and gives it in words. A mistake in the code gets `unexpected`, if given. */
export function explainError(error: unknown, language: Language, unexpected?: string): string {
  console.error(error);
  const failure = failureOf(error);
  return (failure.kind === 'bug' && unexpected) || describeFailure(failure, language);
}
