import type { LinkOptions } from '@tanstack/react-router';
import type { Role } from '@/domain/team/roles';

const EDITORS: Role[] = ['admin', 'marketing'];

/** Who may open each screen. This only spares people a dead end: the database decides what they get. */
const ALLOWED: Record<string, Role[]> = {
  '/admin': EDITORS,
  '/admin/leads': ['admin', 'sales'],
  '/admin/results': EDITORS,
  '/admin/stand': EDITORS,
  '/admin/content': EDITORS,
  '/admin/media': EDITORS,
  '/admin/styling': EDITORS,
  '/admin/forms': EDITORS,
  '/admin/settings': [...EDITORS, 'sales'],
};

/** A screen that is not listed is for admins. */
export function mayOpen(role: Role, path: string): boolean {
  return role === 'admin' || (ALLOWED[path.replace(/\/$/, '')]?.includes(role) ?? false);
}

export function firstScreen(role: Role): LinkOptions {
  return role === 'sales' ? { to: '/admin/leads', search: { view: 'queue' } } : { to: '/admin' };
}
