import { create } from 'zustand';

export interface ToastMessage {
  title: string;
  description?: string;
  tone?: 'success' | 'info' | 'danger';
}

export const useToast = create<{ count: number; message?: ToastMessage }>(() => ({ count: 0 }));

/** One toast at a time: a new one replaces the last. */
export function notify(message: ToastMessage): void {
  useToast.setState(({ count }) => ({ count: count + 1, message }));
}

export function dismissToast(): void {
  useToast.setState({ message: undefined });
}
