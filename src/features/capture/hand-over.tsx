import type { ReactNode } from 'react';
import { useOptionalModule } from '@/ui/use-optional-module';
import type * as Code from './hand-over-code';

export const loadHandOver = (): Promise<typeof Code> => import('./hand-over-code');

export function HandOver(props: Code.HandOverProps): ReactNode {
  const code = useOptionalModule(loadHandOver);
  return code && <code.HandOverCode {...props} />;
}
