import { beforeEach, expect, test } from 'vitest';
import { forgetAccount, saveAccount, updateAccount } from './account';
import { db } from '../database';
import { type Account, getMeta } from '../meta';

const ACCOUNT: Account = {
  userId: '1',
  email: 'admin@example.com',
  name: '',
  accessToken: 'access 1',
  refreshToken: 'refresh 1',
  isAdmin: true,
};
const RENEWED = { accessToken: 'access 2', refreshToken: 'refresh 2' };

beforeEach(() => saveAccount(db, ACCOUNT));

test('a renewal that lands after sign-out stores no token', async () => {
  await forgetAccount(db);
  await updateAccount(db, ACCOUNT, RENEWED);
  expect(await getMeta(db, 'account')).toBeUndefined();
});

test('the refusal of an old session does not end a newer one', async () => {
  await saveAccount(db, { ...ACCOUNT, ...RENEWED });
  await updateAccount(db, ACCOUNT, { refreshToken: undefined, tokenRefused: true });
  expect(await getMeta(db, 'account')).toEqual({ ...ACCOUNT, ...RENEWED });
});

test('a renewal does not give back rights that were revoked meanwhile', async () => {
  await saveAccount(db, { ...ACCOUNT, isAdmin: false });
  await updateAccount(db, ACCOUNT, RENEWED);
  expect(await getMeta(db, 'account')).toEqual({ ...ACCOUNT, ...RENEWED, isAdmin: false });
});
