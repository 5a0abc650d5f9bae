import { createContext } from 'react';
import type { DirectSend } from '@/store/outbox/submit-lead';

/** Screens do not reach the network themselves, so the app supplies this last resort. */
export const DirectSendContext = createContext<DirectSend>(() =>
  Promise.reject(new Error('The app supplied no way to send')),
);
