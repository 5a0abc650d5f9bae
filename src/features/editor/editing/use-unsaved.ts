import { type Dispatch, type SetStateAction, useEffect, useState } from 'react';
import { useMe } from '@/store/account/signed-in';
import { readUnsaved, type Unsaved, writeUnsaved } from '@/store/browser/unsaved-changes';

/** It outlasts a reload. It goes when its screen is left, which asks first. */
export function useUnsaved(screen: string): [Unsaved, Dispatch<SetStateAction<Unsaved>>] {
  const account = useMe().id;
  const [unsaved, setUnsaved] = useState(() => readUnsaved(account, screen));
  useEffect(() => {
    writeUnsaved(account, screen, unsaved);
    return () => writeUnsaved(account, screen);
  }, [account, screen, unsaved]);
  return [unsaved, setUnsaved];
}
