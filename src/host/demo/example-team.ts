import { createHash } from 'node:crypto';
import { compare, hash } from 'bcryptjs';
import { firstName } from '../../domain/formats/text';
import type { Role } from '../../domain/team/roles';
import { addMember, createUser } from '../backend/accounts';
import type { Backend } from '../backend/backend';
import { OWNERS } from './example-work';

export const TEAM: { role: Role; email: string; fullName: string }[] = [
  { role: 'admin', email: 'admin@example.com', fullName: 'Admin Exemplo' },
  { role: 'marketing', email: 'marketing@example.com', fullName: 'Marketing Exemplo' },
  ...OWNERS.map((fullName) => ({
    role: 'sales' as const,
    email: `${firstName(fullName).toLowerCase()}@example.com`,
    fullName,
  })),
];

/** It is the data folder's own, so every start can print it and nobody else can guess it. */
export function folderPassword({ keys }: Backend): string {
  return createHash('sha256').update(keys.secret).digest('hex').slice(0, 16);
}

/** Makes sure that each example member can sign in with `password`, and gives their ids by name. */
export async function ensureTeam(
  backend: Backend,
  password: string,
): Promise<Map<unknown, string>> {
  const ids = new Map<unknown, string>();
  for (const { role, email, fullName } of TEAM) {
    const [held] = await backend.query<{ id: string; encrypted_password: string }>(
      'select id, encrypted_password from auth.users where email = $1 and email_confirmed_at is not null',
      [email],
    );
    if (held && !(await compare(password, held.encrypted_password))) {
      await backend.query('update auth.users set encrypted_password = $1 where id = $2', [
        await hash(password, 10),
        held.id,
      ]);
    }
    ids.set(fullName, held?.id ?? (await createUser(backend, { email, fullName, password })));
    await addMember(backend, email, role);
  }
  return ids;
}
