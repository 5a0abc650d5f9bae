import { createContext } from 'react';
import type { NewLead } from '@/domain/capture/lead';
import type { Received } from '@/domain/capture/receipt';

/** Sends a lead without storing it, and resolves only on the server's receipt. */
export type DirectSend = (lead: NewLead, webhooks: readonly string[]) => Promise<Received>;

/** Screens do not reach the network themselves, so the app supplies this last resort. */
export const DirectSendContext = createContext<DirectSend>(() =>
  Promise.reject(new Error('The app supplied no way to send')),
);
