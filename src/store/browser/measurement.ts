import { create } from 'zustand';

interface Measurement {
  /** The leads that the server has confirmed on this page. */
  leads: string[];
  /** The visitor asked to choose again. */
  asking: boolean;
  /** Third-party code is running, and only a new page gets rid of it. */
  started: boolean;
}

/** What the forms, the footer and the router share with the tags, which run only if an id is set. */
export const useMeasurement = create<Measurement>(() => ({
  leads: [],
  asking: false,
  started: false,
}));

export function measureLead(id: string): void {
  useMeasurement.setState(({ leads }) => ({ leads: [...new Set([...leads, id])] }));
}
