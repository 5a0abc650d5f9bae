import { liveQuery } from 'dexie';
import { deviceStore as db } from '../database';
import { type Account, getMeta } from '../meta';

export function readAccount(): Promise<Account | undefined> {
  return getMeta(db, 'account');
}

/** The access token that the server has refused, while there is a refresh token to replace it with. */
export async function refusedToken(): Promise<string | undefined> {
  const account = await readAccount().catch(() => undefined);
  return account?.tokenRefused && account.refreshToken ? account.accessToken : undefined;
}

export function watchRefusedToken(listener: (token: string | undefined) => void): void {
  liveQuery(refusedToken).subscribe(listener);
}
