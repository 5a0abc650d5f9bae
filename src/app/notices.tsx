import type { ReactNode } from 'react';
import { useStoreHung } from '@/store/health';
import { Toaster } from '@/ui/toaster';
import { StoreAlert } from './store-alert';

/** What may show over any page. */
export function Notices(): ReactNode {
  return (
    <>
      {useStoreHung() && <StoreAlert />}
      <Toaster />
    </>
  );
}
