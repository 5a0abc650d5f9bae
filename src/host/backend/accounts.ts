import { randomBytes, randomUUID } from 'node:crypto';
import { hash } from 'bcryptjs';
import type { Role } from '../../domain/team/roles';
import type { Login } from '../settings';
import type { Backend } from './backend';

export interface NewUser extends Login {
  fullName?: string;
  confirmed?: boolean;
  /** bcrypt's work factor. */
  cost?: number;
}

/** Adds an account, or takes over the address's unconfirmed one. The embedded Auth has no admin API. */
export async function createUser(backend: Backend, user: NewUser): Promise<string> {
  const { password, fullName, confirmed = true, cost = 10 } = user;
  const [id, email] = [randomUUID(), user.email.toLowerCase()];
  await backend.query('delete from auth.users where email = $1 and email_confirmed_at is null', [
    email,
  ]);
  await backend.query(
    `with account as (
       insert into auth.users
         (id, email, encrypted_password, email_confirmed_at, raw_app_meta_data, raw_user_meta_data)
       values ($1, $2, $3, case when $4 then now() end, $5, $6)
       returning id, email)
     insert into auth.identities (id, provider, provider_id, user_id, identity_data)
     select gen_random_uuid(), 'email', id, id, jsonb_build_object('sub', id, 'email', email)
     from account`,
    [
      id,
      email,
      await hash(password, cost),
      confirmed,
      { provider: 'email', providers: ['email'] },
      { full_name: fullName },
    ],
  );
  return id;
}

/** Lists a confirmed account, over any invitation for its address. A member is left as they are. */
export async function addMember(backend: Backend, email: string, role: Role): Promise<void> {
  await backend.query('delete from public.admins where email = lower($1) and user_id is null', [
    email,
  ]);
  await backend.query(
    'insert into public.admins (email, role) values (lower($1), $2) on conflict do nothing',
    [email, role],
  );
}

/**
 * Makes the first admin, or the one that the settings name if that address has no account yet.
 * An existing account is left alone, so that a restart undoes nothing done in the panel.
 */
export async function ensureAdmin(
  backend: Backend,
  wanted: Partial<Login>,
): Promise<Login | undefined> {
  const email = wanted.email ?? 'admin@example.com';
  const [found] = await backend.query<{ admins: boolean; account: boolean }>(
    `select exists (select from private.members where role = 'admin') as admins,
       exists (select from auth.users where email = $1 and email_confirmed_at is not null) as account`,
    [email],
  );
  if (found?.admins && (found.account || !wanted.email)) return undefined;
  const login = { email, password: wanted.password ?? randomBytes(12).toString('base64url') };
  if (!found?.account) await createUser(backend, login);
  await addMember(backend, email, 'admin');
  return found?.account ? undefined : login;
}
