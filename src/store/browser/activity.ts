import { useEffect } from 'react';
import { create } from 'zustand';

/** How many things on screen a reload would interrupt. An update applies only at zero. */
export const useActivity = create<{ holds: number }>(() => ({ holds: 0 }));

/** Keeps a waiting update from reloading the page while `active`, as in a half-filled form. */
export function useHoldUpdates(active: boolean): void {
  useEffect(() => {
    if (!active) return undefined;
    useActivity.setState(({ holds }) => ({ holds: holds + 1 }));
    return () => useActivity.setState(({ holds }) => ({ holds: holds - 1 }));
  }, [active]);
}

/** True once a new release has been downloaded and waits for the page to be idle. */
export const useUpdateWaiting = create(() => false);

/** The path of the page on screen, once its form has confirmed a lead. */
export const useCapturedOn = create(() => '');
