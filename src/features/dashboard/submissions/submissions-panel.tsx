import { type ReactNode, useState } from 'react';
import { useLatestPeople } from '@/store/leads/use-people';
import { SubmissionsCard } from './submissions-card';

const PAGE = 50;

/** Every submission, newest first, a page at a time. */
export function SubmissionsPanel(): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  const submissions = useLatestPeople(limit);
  return (
    <SubmissionsCard scope="all" submissions={submissions} onMore={() => setLimit(limit + PAGE)} />
  );
}
