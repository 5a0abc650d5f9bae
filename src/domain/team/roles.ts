export const ROLES = ['admin', 'marketing', 'sales'] as const;

export type Role = (typeof ROLES)[number];

/** A role as a device stores it. Release 1 reads only `isAdmin`, so it refuses the other two. */
export interface Access {
  isAdmin: boolean;
  role?: Exclude<Role, 'admin'>;
  /** Why someone who was on the team has no role. */
  denial?: 'removed' | 'on_hold';
}

export function accessOf(role: Role | null): Access {
  return { isAdmin: role === 'admin', role: role && role !== 'admin' ? role : undefined };
}

/** Undefined for someone who is not on the team. */
export function roleOf(access: Access | null | undefined): Role | undefined {
  return access?.isAdmin ? 'admin' : access?.role;
}

export function editsSite(role: Role | undefined): boolean {
  return role === 'admin' || role === 'marketing';
}
