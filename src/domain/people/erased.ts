import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Contact, isFiller, keysOf, nameWords } from './matching';

// What keeps an import from bringing back a person who asked to be erased. As `private.contact_hashes`, which says why.

function hashes(contact: Contact, endings: (first: string, rest: string[]) => string[]): string[] {
  const [first = '', ...rest] = nameWords(contact.name);
  const all = [...rest.map((word) => ` ${first} ${word}`), ...endings(first, rest)];
  return keysOf(contact)
    .filter((key) => !isFiller(key))
    .map((key) => key.replace(/^55(?=\d{10,11}$)/, ''))
    .flatMap((key) =>
      all.map((ending) => bytesToHex(sha256(utf8ToBytes(key + ending))).slice(0, 16)),
    );
}

/** The hashes that erasing this person keeps. */
export function keptHashes(contact: Contact): string[] {
  return hashes(contact, (first, rest) =>
    first ? [' *', rest.length > 0 ? ` ${first} *` : ` ${first}`] : [''],
  );
}

export function isErased(contact: Contact, kept: ReadonlySet<string>): boolean {
  const sought = hashes(contact, (first, rest) =>
    first ? ['', ` ${first}`, ...(rest.length > 0 ? [] : [` ${first} *`])] : ['', ' *'],
  );
  return sought.some((hash) => kept.has(hash));
}
