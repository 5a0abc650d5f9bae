import { randomUUID } from 'node:crypto';
import { addMember, createUser } from '../backend/accounts';
import type { Backend } from '../backend/backend';
import { OWNERS } from './example-work';

/** Makes an account for each example owner, with a password that nobody knows, and gives their ids by name. */
export async function addExampleSellers(backend: Backend): Promise<Map<unknown, string>> {
  const ids = new Map<unknown, string>();
  for (const [at, fullName] of OWNERS.entries()) {
    const email = `vendas${at + 1}@example.com`;
    ids.set(fullName, await createUser(backend, { email, fullName, password: randomUUID() }));
    await addMember(backend, email, 'sales');
  }
  return ids;
}
