import { beforeEach, expect, test } from 'vitest';
import { deviceStore as db } from '../database';
import { type Account, getMeta } from '../meta';
import { forgetAccount, saveAccount, updateAccount } from './account';

const ACCOUNT: Account = {
  userId: '1',
  email: 'admin@example.com',
  name: '',
  accessToken: 'access 1',
  refreshToken: 'refresh 1',
  role: 'admin',
};
const RENEWED = { accessToken: 'access 2', refreshToken: 'refresh 2' };

beforeEach(() => saveAccount(ACCOUNT, db));

test('a renewal that lands after sign-out stores no token', async () => {
  await forgetAccount(db);
  await updateAccount(ACCOUNT, RENEWED, db);
  expect(await getMeta(db, 'account')).toBeUndefined();
});

test('the refusal of an old session does not end a newer one', async () => {
  await saveAccount({ ...ACCOUNT, ...RENEWED }, db);
  await updateAccount(ACCOUNT, { refreshToken: undefined, tokenRefused: true }, db);
  expect(await getMeta(db, 'account')).toEqual({ ...ACCOUNT, ...RENEWED });
});

test('a renewal does not give back rights that were revoked meanwhile', async () => {
  await saveAccount({ ...ACCOUNT, role: undefined }, db);
  await updateAccount(ACCOUNT, RENEWED, db);
  expect(await getMeta(db, 'account')).toEqual({ ...ACCOUNT, ...RENEWED, role: undefined });
});
