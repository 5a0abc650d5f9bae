import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';

/** Windows saves text with a byte-order mark, and PowerShell's `>` as UTF-16. */
function decode(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return new TextDecoder(encoding).decode(bytes);
}

/** Adds the file's settings to the environment, which wins where it has its own. */
export function loadEnvFile(file: string): void {
  if (!existsSync(file)) return;
  for (const [name, value] of Object.entries(parse(decode(readFileSync(file))))) {
    process.env[name] ??= value;
  }
}
