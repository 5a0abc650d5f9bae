import { type ReactNode, useState } from 'react';
import { useLatestLeads } from '@/store/leads/use-leads';
import { SubmissionsCard } from './submissions-card';

const PAGE = 50;

/** Every submission, newest first, a page at a time. */
export function SubmissionsPanel(): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  const submissions = useLatestLeads(limit);
  return (
    <SubmissionsCard scope="all" submissions={submissions} onMore={() => setLimit(limit + PAGE)} />
  );
}
