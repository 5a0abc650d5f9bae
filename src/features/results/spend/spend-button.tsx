import { Wallet } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FairsContext, useKnownFairs } from '@/store/documents/use-known-fairs';
import { useToday } from '@/store/use-today';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { messages } from './messages';
import { SpendDialog } from './spend-dialog';

interface SpendButtonProps {
  /** It opens on this day's month, or on today's if that is sooner. */
  day?: string;
  /** Called however the form closes, since it may have shown what a colleague saved. */
  reload: () => Promise<void>;
}

export function SpendButton({ day, reload }: SpendButtonProps): ReactNode {
  const t = useMessages(messages);
  const today = useToday();
  const fairs = useKnownFairs();
  const [open, setOpen] = useState(false);
  const month = (day && day < today ? day : today).slice(0, 7);

  function close(): void {
    setOpen(false);
    if (navigator.onLine) void reload();
  }

  return (
    <>
      <Button variant="secondary" icon={Wallet} onClick={() => setOpen(true)}>
        {t.open}
      </Button>
      {open && (
        <FairsContext value={fairs}>
          <SpendDialog month={month} onClose={close} />
        </FairsContext>
      )}
    </>
  );
}
