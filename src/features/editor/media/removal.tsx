import type { ReactNode } from 'react';
import type { WaitingUpload } from '@/store/documents/use-uploads';

/** Where a file of the library is used, and whether it has reached the server. */
export interface Standing {
  /** The fields that name it. */
  uses: string[];
  isInDraft: boolean;
  upload?: WaitingUpload['state'];
}

/** What deleting a file does to the fields and drafts that name it. */
export function describeRemoval(
  { uses, isInDraft }: Standing,
  words: { used: string; usedInDraft: string; effect: string },
): ReactNode {
  const places = uses.map((place) => `\n• ${place}`).join('');
  return (
    <span className="whitespace-pre-line">
      {places && `${words.used}${places}\n\n`}
      {isInDraft && `${words.usedInDraft}\n\n`}
      {words.effect}
    </span>
  );
}
