import { createHash, randomUUID } from 'node:crypto';
import { dataOf } from './api-client';

/** Its check digits are right, and it is the usual example of a CPF. */
export const CPF = '123.456.789-09';

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

export const pdf = (text = 'COF') => Buffer.from(`%PDF-1.4\n% ${text}\n%%EOF\n`);

/** Uploads a version as the admin whose supabase-js this is, and gives its id. */
export async function addCof(client, { name = 'COF 2027', model = null, bytes = pdf(name) } = {}) {
  const version = randomUUID();
  await dataOf(
    client.storage.from('cof').upload(`${version}.pdf`, bytes, { contentType: 'application/pdf' }),
  );
  const described = { version, name, model, file_name: `${name}.pdf`, sha256: sha256(bytes) };
  await dataOf(client.rpc('add_cof', described));
  return version;
}
