import type { ReactNode } from 'react';
import { create } from 'zustand';
import type * as View from './toast-view';
import { useOptionalModule } from './use-optional-module';

const useToast = create<{ count: number; message?: View.Message }>(() => ({ count: 0 }));

/** One toast at a time: a new one replaces the last. */
export function notify(message: View.Message): void {
  useToast.setState(({ count }) => ({ count: count + 1, message }));
}

const loadView = (): Promise<typeof View> => import('./toast-view');

export function Toaster(): ReactNode {
  const { count, message } = useToast();
  const view = useOptionalModule(loadView);
  if (!message || !view) return null;
  return (
    <view.ToastView
      key={count}
      message={message}
      onClose={() => useToast.setState({ message: undefined })}
    />
  );
}
