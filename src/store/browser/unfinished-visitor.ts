import type { Temperature } from '@/domain/capture/lead';
import type { Contact } from '@/domain/people/contact';
import type { Worked } from '@/domain/pipeline/work';
import { inTab } from './web-storage';

/** A lead that was read from a visitor's phone and stored, with its person's work as its consultant then saw it. */
type Carried = Worked & { name: string };

/** The lead that someone on the team has begun and not saved. */
export interface UnfinishedVisitor extends Partial<Contact> {
  /** The id that a typed lead will have, so that saving it again after a reload stores one lead. */
  id: string;
  /** The fair that it is being taken at. */
  fairId?: string;
  /** Where it came from, if not from a fair. */
  source?: string;
  ownerId?: string;
  temperature?: Temperature;
  note: string;
  carried?: Carried;
}

const KEY = 'vitrine:unfinished-visitor';

/** It outlasts a reload, in this tab only, and only for the account that typed it. */
export function readUnfinished(account: string): UnfinishedVisitor | undefined {
  const held = inTab.readJson<{ account: string; visitor: UnfinishedVisitor }>(KEY);
  return held?.account === account ? held.visitor : undefined;
}

export function writeUnfinished(account: string, visitor: UnfinishedVisitor): void {
  inTab.write(KEY, JSON.stringify({ account, visitor }));
}

export function forgetUnfinished(): void {
  inTab.write(KEY);
}
