import * as v from 'valibot';
import { playbookSchema, type SavedPlaybook } from '@/domain/pipeline/playbook';
import { type Role, ROLES } from '@/domain/team/roles';
import { callFunction } from '@/remote/auth';
import { callAsUser } from './session';

export const ASSIGNMENT_RULES = ['off', 'turn', 'state'] as const;

const personSchema = v.object({
  /** Null until an account has taken the place. */
  id: v.nullable(v.string()),
  email: v.string(),
  name: v.string(),
  role: v.picklist(ROLES),
  state: v.picklist(['active', 'on_hold', 'invited', 'expired', 'listed']),
  away: v.boolean(),
  states: v.array(v.string()),
  open_leads: v.number(),
});

const rosterSchema = v.object({
  people: v.array(personSchema),
  assignment: v.picklist(ASSIGNMENT_RULES),
  whatsapp_template: v.string(),
  playbook: playbookSchema,
  /** Those who have left the sales team, and how many of their open people have yet to be handed on. */
  handovers: v.array(v.object({ id: v.string(), name: v.nullable(v.string()), left: v.number() })),
});

const invitationSchema = v.object({
  email: v.string(),
  role: v.picklist(ROLES),
  has_account: v.boolean(),
});

export type Person = v.InferOutput<typeof personSchema>;
/** The team as an admin manages it, with those who have yet to join. */
export type Roster = v.InferOutput<typeof rosterSchema>;
export type Invitation = v.InferOutput<typeof invitationSchema>;

export function listTeam(): Promise<Roster> {
  return callAsUser('list_team', {}, rosterSchema);
}

/** Gives the invitation's token. An earlier invitation to that address ends. */
export function inviteMember(address: string, role: Role): Promise<string> {
  return callAsUser('invite_member', { address, member_role: role }, v.string());
}

export function openInvitation(token: string): Promise<Invitation> {
  return callFunction(null, 'open_invitation', { token }, invitationSchema);
}

export async function acceptInvitation(accessToken: string, token: string): Promise<void> {
  await callFunction(accessToken, 'accept_invitation', { token }, v.unknown());
}

/** `heirs` get the person's open leads, if the new role cannot keep them. With none, the team's rule chooses. */
export async function saveMember(
  { email, role, away, states }: Person,
  heirs: string[],
): Promise<void> {
  const args = { address: email, member_role: role, is_away: away, own_states: states, heirs };
  await callAsUser('save_member', args, v.unknown());
}

export async function removeMember(address: string, heirs: string[]): Promise<void> {
  await callAsUser('remove_member', { address, heirs }, v.unknown());
}

/** What is left out stays as it is, a single message included. */
export async function saveTeamSettings(change: {
  rule?: Roster['assignment'];
  template?: string;
  playbook?: SavedPlaybook;
}): Promise<void> {
  const { rule = null, template = null, playbook } = change;
  const args = { rule, template, playbook: playbook ? JSON.stringify(playbook) : null };
  await callAsUser('save_team_settings', args, v.unknown());
}
