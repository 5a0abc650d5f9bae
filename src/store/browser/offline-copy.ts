import { create } from 'zustand';

/** How much of the app's own files, and of the site's pictures, the offline copy lacks. It is empty until they are counted. */
export const useMissingFiles = create<{ files?: number; pictures?: number }>(() => ({}));
