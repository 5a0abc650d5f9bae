import { CircleCheck, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { callMessages } from '../call/messages';

export interface LoggedCall {
  id: string;
  name: string;
  talked: boolean;
  undo: () => Promise<void>;
}

interface LoggedCallProps {
  call: LoggedCall;
  onUndone: () => void;
}

const DOUBLE_TAP_MS = 600;

/** Says that the last call was logged, and can take it back. */
export function LoggedCallNotice({ call, onUndone }: LoggedCallProps): ReactNode {
  const t = useMessages(callMessages);
  const attempt = useAttempt();
  const [shielded, setShielded] = useState(true);
  useEffect(() => {
    const timer = setTimeout(setShielded, DOUBLE_TAP_MS, false);
    return () => clearTimeout(timer);
  }, []);

  async function undo(): Promise<void> {
    if (await attempt(call.undo, { title: t.undone })) onUndone();
  }

  return (
    <div className="mb-3 flex items-center gap-2 rounded-xl bg-success-soft py-1 pr-1 pl-3 text-sm text-success-strong">
      <CircleCheck aria-hidden className="size-5 shrink-0" />
      <p aria-live="polite" className="min-w-0 flex-1">
        <span className="block font-semibold">{call.talked ? t.talked : t.logged}</span>{' '}
        <span className="block truncate">{call.name}</span>
      </p>
      <Button variant="ghost" icon={Undo2} onClick={undo} className="shrink-0 px-3!">
        {t.undo}
      </Button>
      {/* The second tap of a double tap would land on the next person. */}
      {shielded && <div className="fixed inset-0 z-10 touch-manipulation" />}
    </div>
  );
}
