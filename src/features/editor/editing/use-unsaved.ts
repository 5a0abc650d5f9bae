import { type Dispatch, type SetStateAction, useEffect, useState } from 'react';
import { v4 as newId } from 'uuid';
import { useMe } from '@/store/account/signed-in';
import {
  type KeptTyping,
  readKeptTyping,
  readUnsaved,
  type Unsaved,
  writeKeptTyping,
  writeUnsaved,
} from '@/store/browser/unsaved-changes';
import { serverNow } from '@/store/use-today';

/** It outlasts a reload, and so does the id of its kept copy. */
export function useUnsaved(
  screen: string,
): [Unsaved, Dispatch<SetStateAction<Unsaved>>, id: string] {
  const account = useMe().id;
  const [before] = useState(() => readUnsaved(account, screen));
  const [id] = useState(() => before.id ?? newId());
  const [unsaved, setUnsaved] = useState<Unsaved>(before);
  useEffect(() => {
    writeUnsaved(account, screen, { ...unsaved, id });
    return () => writeUnsaved(account, screen);
  }, [account, screen, unsaved, id]);
  return [unsaved, setUnsaved, id];
}

/**
 * Keeps a copy of this tab's typing, in case the tab closes or the session ends, and gives the copies
 * that other tabs left. They are only offered, so that last week's typing is not published with today's.
 */
export function useKeptTyping(
  screen: string,
  id: string,
  typing: Unsaved | undefined,
): [others: KeptTyping[], forget: (id: string) => void] {
  const account = useMe().id;
  const [all, setAll] = useState(() => readKeptTyping(account));
  useEffect(() => {
    writeKeptTyping(
      id,
      typing && { ...typing, account, screen, at: new Date(serverNow()).toISOString() },
    );
  }, [account, screen, id, typing]);
  useEffect(() => {
    const refresh = (): void => setAll(readKeptTyping(account));
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, [account]);

  function forget(gone: string): void {
    writeKeptTyping(gone);
    setAll(readKeptTyping(account));
  }

  return [all.filter((kept) => kept.screen === screen && kept.id !== id), forget];
}
