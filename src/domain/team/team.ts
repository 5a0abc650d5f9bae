import * as v from 'valibot';
import type { Message } from '../language';
import { playbookSchema } from '../pipeline/playbook';
import { healthSchema } from '../sync/destinations';
import { ROLES } from './roles';

const memberSchema = v.object({
  id: v.string(),
  name: v.string(),
  role: v.picklist(ROLES),
  away: v.boolean(),
  /** For admins. */
  email: v.optional(v.string()),
});

export const teamSchema = v.object({
  version: v.string(),
  members: v.array(memberSchema),
  /** Empty until an admin writes one. */
  whatsapp_template: v.string(),
  playbook: v.optional(playbookSchema),
  has_destinations: v.optional(v.boolean()),
  /** How e-mail goes out, if it can. The embedded server prints it until an admin sets it up. */
  mail: v.optional(v.picklist(['smtp', 'printed'])),
  /** For admins and sellers: the COF's versions in force. One with no model serves them all. */
  cofs: v.optional(
    v.array(v.object({ id: v.string(), name: v.string(), model: v.nullish(v.string()) })),
  ),
  /** For admins, once one has chosen. With 0, everyone is kept. */
  retention_months: v.optional(v.number()),
  /** For admins: the server's destinations, and the sources, that are not working. */
  troubles: v.optional(
    v.array(
      v.object({ name: v.string(), health: healthSchema, source_trouble: v.optional(v.string()) }),
    ),
  ),
  /** For admins: the team has a rule that gives new leads an owner. */
  has_rule: v.optional(v.boolean()),
  /** For admins: the accounts that a restore has put on hold, and every destination. */
  on_hold: v.optional(v.array(v.string())),
  destinations: v.optional(v.array(v.string())),
  /** For admins: the server's time when it gave all this. */
  read_at: v.nullish(v.string()),
});

export type Member = v.InferOutput<typeof memberSchema>;

/** What every member's device knows of the team. */
export type Owner = Pick<Member, 'id' | 'name'>;
export type Team = v.InferOutput<typeof teamSchema>;

export const ROLE_NAMES: Record<Member['role'], Message> = {
  admin: { pt: 'Administrador', en: 'Administrator' },
  marketing: { pt: 'Marketing', en: 'Marketing' },
  sales: { pt: 'Vendas', en: 'Sales' },
};
