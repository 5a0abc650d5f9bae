import { NIL, v5 as uuidFromName } from 'uuid';
import * as v from 'valibot';
import { type CofVersion, cofVersionSchema, type Receipt, receiptSchema } from '@/domain/cof/cof';
import { hashOf } from '@/domain/cof/file';
import { tidyText } from '@/domain/formats/text';
import { AccountError } from '@/remote/auth';
import { getCofFile, putCofFile } from '@/remote/cof-files';
import { asUser, callAsUser, refreshAccess } from './session';

/** The latest first. */
export function listCofs(): Promise<CofVersion[]> {
  return callAsUser('list_cofs', {}, v.array(cofVersionSchema));
}

/**
 * Puts a file in force for a model, or with null for all of them. If that very file is in force already, it changes
 * nothing and gives that version. The id follows from the file, so a try that failed half way is finished by the next.
 */
export async function addCof(
  file: File,
  name: string,
  model: string | null,
): Promise<CofVersion | undefined> {
  const [sha256, versions] = await Promise.all([hashOf(file), listCofs()]);
  const same = versions.filter((other) => other.sha256 === sha256 && other.model === model);
  const inForce = same.find(({ in_force }) => in_force);
  if (inForce) return inForce;
  const version = uuidFromName(JSON.stringify([sha256, model, same.length]), NIL);
  await asUser((token) => putCofFile(token, version, file));
  const args = { version, name, model, file_name: tidyText(file.name), sha256 };
  await callAsUser('add_cof', args, v.unknown());
  return undefined;
}

export function withdrawCof(version: string): Promise<unknown> {
  return callAsUser('withdraw_cof', { version }, v.unknown());
}

/** It gives only the very bytes that were uploaded. */
export async function fetchCof({ id, sha256 }: CofVersion): Promise<Blob> {
  // Storage has no status of its own for an expired token, so a call that has one goes first.
  await refreshAccess();
  const file = await asUser((token) => getCofFile(token, id));
  if ((await hashOf(file)) !== sha256) throw new AccountError('damaged_file');
  return file;
}

export function sendCof(lead: string, version: string): Promise<unknown> {
  return callAsUser('send_cof', { lead, version }, v.unknown());
}

/** The latest first. */
export function readCofReceipts(lead: string): Promise<Receipt[]> {
  return callAsUser('read_cof_receipts', { lead }, v.array(receiptSchema));
}
