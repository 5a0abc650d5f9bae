import { useMemo } from 'react';
import type { LeadSummary } from '@/domain/leads/summary';
import { workText } from '@/domain/leads/work';
import { useAccount } from '@/store/account/use-account';

/** The signed-in admin, as notes and the list of owners name them. */
export function useMyName(): string {
  const account = useAccount();
  return account?.name || account?.email || '';
}

/** This admin, then everyone who owns a lead. An owner is a name, so it needs no account. */
export function useOwners(leads: readonly LeadSummary[]): string[] {
  const me = useMyName();
  return useMemo(() => {
    const used = [...new Set(leads.map((lead) => workText(lead, 'owner')))];
    return [...new Set([me, ...used.sort((a, b) => a.localeCompare(b, 'pt'))])].filter(Boolean);
  }, [leads, me]);
}
