import { useEffect, useState } from 'react';
import type { Plan, PlanInput } from '@/domain/import/plan';
import { previewImport } from '@/store/leads/imports';

interface Planning {
  plan?: Plan;
  /** From 0 to 1, until there is a plan. */
  progress: number;
  error?: unknown;
}

/** Plans again, against the leads as they are then, whenever `input` changes. */
export function usePlan(input: PlanInput): Planning {
  const [state, setState] = useState<Planning & { input?: PlanInput }>({ progress: 0 });
  useEffect(() => {
    const outdated = new AbortController();
    const show = (planning: Planning): void => {
      if (!outdated.signal.aborted) setState({ ...planning, input });
    };
    previewImport(input, (progress) => {
      outdated.signal.throwIfAborted();
      show({ progress });
    }).then(
      (plan) => show({ plan, progress: 1 }),
      (error: unknown) => show({ error, progress: 0 }),
    );
    return () => outdated.abort();
  }, [input]);
  return state.input === input ? state : { progress: 0 };
}
