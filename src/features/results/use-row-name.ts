import { useLabels } from '@/store/leads/use-labels';

/** Gives a row its name on screen. A campaign that has no page goes by `name`, as it was written. */
export function useRowName(): (row: { kind: string; key: string; name?: string }) => string {
  const labels = useLabels();
  return ({ kind, key, name }) => {
    const label = labels.value(kind, key);
    return (label === key && name) || label;
  };
}
