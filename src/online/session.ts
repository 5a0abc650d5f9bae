import type { GenericSchema } from 'valibot';
import type { Access } from '@/domain/team/roles';
import {
  AccountError,
  callFunction,
  endSessions,
  readAccess,
  renewSession,
  type Session,
} from '@/remote/auth';
import type { Functions } from '@/remote/schema';
import { endSession, forgetAccount, saveAccount, updateAccount } from '@/store/account/account';
import { readAccount } from '@/store/account/stored-account';
import { forgetEntries } from '@/store/browser/lifetimes';
import { endPushSubscription } from '@/store/browser/push';
import type { Account } from '@/store/meta';

/** Whether Auth itself says that a token is no good. A proxy's refusal has no code. */
export function isRefusal(error: unknown): boolean {
  return (
    error instanceof AccountError && [400, 401, 403].includes(error.status) && error.code !== ''
  );
}

function accessIn({ role, on_hold, removed }: Awaited<ReturnType<typeof readAccess>>): Access {
  return { role: role ?? undefined, denial: on_hold ? 'on_hold' : removed ? 'removed' : undefined };
}

/** Asks the server what a new session may do, then stores it. Until then nothing is touched. */
export async function startSession(session: Session, choosingPassword = false): Promise<Account> {
  const reply = await readAccess(session.accessToken).catch(() => {
    throw new AccountError('admin_check');
  });
  const account = {
    ...session,
    ...accessIn(reply),
    choosingPassword: choosingPassword || !reply.has_password,
  };
  await saveAccount(account).catch(() => {
    throw new AccountError('storage');
  });
  return account;
}

async function renew(refusedToken: string): Promise<void> {
  const account = await readAccount();
  if (account?.accessToken !== refusedToken || !account.refreshToken) return;
  try {
    const session = await renewSession(account.refreshToken);
    await updateAccount(account, { ...session, tokenRefused: false });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    await endSession(account);
  }
}

/** A refresh token is single-use, so tabs take turns. Plain HTTP has no locks. */
export async function replaceToken(refusedToken: string): Promise<void> {
  await (navigator.locks?.request('vitrine-session', () => renew(refusedToken)) ??
    renew(refusedToken));
}

async function storedToken(): Promise<string> {
  const account = await readAccount();
  if (!account?.refreshToken) throw new AccountError('session_not_found');
  return account.accessToken;
}

function isExpiry(error: unknown): boolean {
  return (
    error instanceof AccountError &&
    (error.status === 401 || ['bad_jwt', 'session_not_found'].includes(error.code))
  );
}

/** Calls the server as the signed-in user, with a new token if it refuses the stored one. */
export async function asUser<Result>(call: (token: string) => Promise<Result>): Promise<Result> {
  const token = await storedToken();
  try {
    return await call(token);
  } catch (error) {
    if (!isExpiry(error)) throw error;
    await replaceToken(token);
    return call(await storedToken());
  }
}

/** One of the database's functions, with its reply checked against `shape`. */
export function callAsUser<Name extends keyof Functions, Shape>(
  name: Name,
  args: Functions[Name]['Args'],
  shape: GenericSchema<unknown, Shape>,
): Promise<Shape> {
  return asUser((token) => callFunction(token, name, args, shape));
}

/** Applies what the server now says of the stored account. */
export async function amendAccount(change: Partial<Account>): Promise<void> {
  const account = await readAccount();
  if (account) await updateAccount(account, change);
}

/** Asks the server for the stored account's role, which an admin may have changed. */
export async function refreshAccess(): Promise<void> {
  const reply = await asUser(readAccess);
  const account = await readAccount();
  // Signing in again is the next step, except for someone who was removed.
  if (account && reply.session_ended && !reply.removed) await endSession(account);
  else await amendAccount(accessIn(reply));
}

/**
 * Works offline: the device forgets first, and the server is told if it can be reached.
 * It drops unsent edits and unsaved typing without asking; unsent leads stay queued.
 */
export async function signOutOnThisDevice(): Promise<void> {
  const account = await readAccount();
  await forgetAccount();
  forgetEntries(account?.userId);
  endPushSubscription().catch(() => {});
  if (account && navigator.onLine) endSessions(account.accessToken, 'local').catch(() => {});
}
