import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { Refusal } from '../refusal';

const secret = v.pipe(v.string(), v.minLength(32));
const SecretsFile = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.object({ jwt: secret, publishable: secret, secret }),
);

type Secrets = v.InferOutput<typeof SecretsFile>;

/** The data folder's signing secret and API keys, made on first use. */
export async function loadSecrets(dataDir: string): Promise<Secrets> {
  const file = join(dataDir, 'secrets.json');
  if (!existsSync(file)) {
    const random = (): string => randomBytes(24).toString('hex');
    const secrets: Secrets = {
      jwt: random(),
      publishable: `sb_publishable_${random()}`,
      secret: `sb_secret_${random()}`,
    };
    await writeFile(`${file}.draft`, JSON.stringify(secrets, null, 2), { mode: 0o600 });
    await rename(`${file}.draft`, file);
  }
  const read = v.safeParse(SecretsFile, await readFile(file, 'utf8'));
  if (read.success) return read.output;
  throw new Refusal(
    `${file} is damaged: restore it, or delete it to get new keys. No lead is lost.`,
  );
}
