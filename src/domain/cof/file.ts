import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { COF_MEGABYTES } from './cof';

/** PDF readers look this far into a file for its signature. */
const HEADER_BYTES = 1024;

export type FileProblem = 'empty' | 'tooLarge' | 'notPdf';

/** A file's name and declared type are not trusted. */
export async function isPdf(file: Blob): Promise<boolean> {
  return (await file.slice(0, HEADER_BYTES).text()).includes('%PDF-');
}

/** Why a file cannot be a COF, if it cannot. */
export async function problemWith(file: Blob): Promise<FileProblem | undefined> {
  if (file.size === 0) return 'empty';
  if (file.size > COF_MEGABYTES * 2 ** 20) return 'tooLarge';
  return (await isPdf(file)) ? undefined : 'notPdf';
}

/** Unlike `crypto.subtle`, this also runs on plain HTTP. */
export async function hashOf(file: Blob): Promise<string> {
  return bytesToHex(sha256(new Uint8Array(await file.arrayBuffer())));
}

/** What a candidate's copy is saved as. The browser replaces whatever its system does not allow in a name. */
export function fileNameOf(version: string): string {
  return `${/\bCOF\b/i.test(version) ? version : `COF ${version}`}.pdf`;
}
