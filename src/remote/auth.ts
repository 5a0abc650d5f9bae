import type { AuthError, Session as AuthSession, SupabaseClient } from '@supabase/supabase-js';
import { v4 as newId } from 'uuid';
import * as v from 'valibot';
import { deployment } from '@/deployment';
import { ROLES } from '@/domain/team/roles';
import type { Database, Functions } from './schema';
import { DEADLINE_MS } from './transport';

type Client = SupabaseClient<Database>;

export interface Session {
  userId: string;
  email: string;
  name: string;
  accessToken: string;
  refreshToken: string;
}

/** `code` is the server's, or `network` when it gave no answer. `status` is 0 then. */
export class AccountError extends Error {
  readonly code: string;
  readonly status: number;

  constructor(code: string, status = 0, message = '') {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/**
 * Lends a client that holds `accessToken` and nothing else. The session lives in the store: left to
 * itself, supabase-js stalls offline on an expired token, then sends requests anonymously, and
 * keeps its single-use refresh token in localStorage, which a crash can roll back.
 */
async function withClient<Result>(
  accessToken: string | null,
  work: (client: Client) => Promise<Result>,
): Promise<Result> {
  const { createClient } = await import('@supabase/supabase-js').catch(() => {
    throw new AccountError('network');
  });
  const session =
    accessToken &&
    JSON.stringify({ access_token: accessToken, refresh_token: '', expires_at: null, user: {} });
  const client = createClient<Database>(
    deployment.supabaseUrl || location.origin,
    deployment.supabaseKey,
    {
      auth: {
        storageKey: newId(),
        storage: { getItem: () => session, setItem: () => {}, removeItem: () => {} },
        autoRefreshToken: false,
        detectSessionInUrl: false,
      },
      global: {
        fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(DEADLINE_MS) }),
      },
    },
  );
  try {
    return await work(client);
  } finally {
    await client.auth.dispose();
  }
}

async function callAuth<Reply extends { error: AuthError | null }>(
  accessToken: string | null,
  call: (auth: Client['auth']) => Promise<Reply>,
): Promise<Reply> {
  const reply = await withClient(accessToken, (client) => call(client.auth));
  if (!reply.error) return reply;
  const { code, status, message, name } = reply.error;
  if (name === 'AuthSessionMissingError') throw new AccountError('session_not_found', 403);
  throw status ? new AccountError(code ?? '', status, message) : new AccountError('network');
}

export async function callFunction<Name extends keyof Functions, Shape>(
  accessToken: string | null,
  name: Name,
  args: Functions[Name]['Args'],
  shape: v.GenericSchema<unknown, Shape>,
): Promise<Shape> {
  const { data, error, status } = await withClient(accessToken, async (client) =>
    client.rpc(name, args as never),
  );
  // These functions raise a code as their message. Anything odd beside a 200 is a Wi-Fi sign-in page.
  if (error && status >= 500) throw new AccountError('function_failed', status);
  if (error && status >= 400) throw new AccountError(error.message, status, error.message);
  const parsed = v.safeParse(shape, data);
  if (error || !parsed.success) throw new AccountError('network');
  return parsed.output;
}

function sessionOf({ data }: { data: { session: AuthSession | null } }): Session {
  if (!data.session) throw new AccountError('network');
  const { user, access_token, refresh_token } = data.session;
  const name: unknown = user.user_metadata.full_name;
  return {
    userId: user.id,
    email: user.email ?? '',
    name: typeof name === 'string' ? name : '',
    accessToken: access_token,
    refreshToken: refresh_token,
  };
}

const linkTarget = (): string => `${location.origin}/auth`;

export async function signIn(email: string, password: string): Promise<Session> {
  return sessionOf(await callAuth(null, (auth) => auth.signInWithPassword({ email, password })));
}

/** Spends a refresh token: it cannot be used again. */
export async function renewSession(refreshToken: string): Promise<Session> {
  return sessionOf(
    await callAuth(null, (auth) => auth.refreshSession({ refresh_token: refreshToken })),
  );
}

/** With an `invitation` for this address, the account needs no confirmation by e-mail. */
export async function signUp(
  email: string,
  password: string,
  name: string,
  invitation?: string,
): Promise<void> {
  const options = { data: { full_name: name, invitation }, emailRedirectTo: linkTarget() };
  await callAuth(null, (auth) => auth.signUp({ email, password, options }));
}

export async function resendConfirmation(email: string): Promise<void> {
  const options = { emailRedirectTo: linkTarget() };
  await callAuth(null, (auth) => auth.resend({ type: 'signup', email, options }));
}

/** The e-mailed link comes back to /auth with `query`. */
export async function sendPasswordReset(email: string, query = ''): Promise<void> {
  const redirectTo = linkTarget() + query;
  await callAuth(null, (auth) => auth.resetPasswordForEmail(email, { redirectTo }));
}

/** Throws at once if Auth is out of reach. `renewSession` goes on trying for half a minute first. */
export async function reachAuth(accessToken: string): Promise<void> {
  await callAuth(null, (auth) => auth.getUser(accessToken)).catch((error: AccountError) => {
    if (error.status === 0 || error.status >= 500) throw error;
  });
}

export async function changePassword(accessToken: string, password: string): Promise<void> {
  await callAuth(accessToken, (auth) => auth.updateUser({ password }));
}

export async function changeName(accessToken: string, name: string): Promise<void> {
  await callAuth(accessToken, (auth) => auth.updateUser({ data: { full_name: name } }));
}

/** Unlike `auth.signOut`, this reports an expired token instead of passing it off as success. */
export async function endSessions(accessToken: string, scope: 'local' | 'global'): Promise<void> {
  await callAuth(null, (auth) => auth.admin.signOut(accessToken, scope));
}

const accessReply = v.object({
  role: v.nullable(v.picklist(ROLES)),
  on_hold: v.optional(v.boolean()),
  removed: v.optional(v.boolean()),
  session_ended: v.optional(v.boolean()),
  has_password: v.boolean(),
});

export function readAccess(accessToken: string): Promise<v.InferOutput<typeof accessReply>> {
  return callFunction(accessToken, 'my_access', {}, accessReply);
}
