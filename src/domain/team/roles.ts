export const ROLES = ['admin', 'marketing', 'sales'] as const;

export type Role = (typeof ROLES)[number];

export interface Access {
  /** Missing for someone who is not on the team. */
  role?: Role;
  /** Why someone who was on the team has no role. */
  denial?: 'removed' | 'on_hold';
}

export function editsSite(role: Role | undefined): boolean {
  return role === 'admin' || role === 'marketing';
}
