import { useEffect, useState } from 'react';
import { deviceStore as db } from '../database';
import { isUploadUrl, unsentPicture } from './upload-address';

/**
 * The `src` for a picture. One that is not sent yet comes from the store, because no service worker
 * may be in control to serve it. That copy stays for as long as the picture is on screen.
 */
export function usePictureSrc(url: string): string {
  const [local, setLocal] = useState<{ url: string; src: string }>();
  useEffect(() => {
    if (!isUploadUrl(url)) return undefined;
    let src = '';
    let wanted = true;
    unsentPicture(db, url).then(
      (picture) => {
        if (!picture || !wanted) return;
        src = URL.createObjectURL(picture);
        setLocal({ url, src });
      },
      // Without a store there is no unsent picture, and the address itself is right.
      () => undefined,
    );
    return () => {
      wanted = false;
      URL.revokeObjectURL(src);
      setLocal(undefined);
    };
  }, [url]);
  return local?.url === url ? local.src : url;
}
