import { Menu, X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { IconButton } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { messages } from './messages';
import { Sidebar } from './sidebar';

/** The sidebar where the screen has no room for it. */
export function Drawer({ brand }: { brand: ReactNode }): ReactNode {
  const t = useMessages(messages);
  const [open, setOpen] = useState(false);
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Dialog.Trigger asChild>
        <IconButton label={t.openMenu} icon={Menu} className="-ml-2 lg:hidden" />
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-60 bg-ink/60" />
        <Dialog.Content aria-describedby={undefined} className="fixed inset-y-0 left-0 z-60">
          <Dialog.Title className="sr-only">{t.navigation}</Dialog.Title>
          <Dialog.Close asChild>
            <IconButton
              label={t.closeMenu}
              icon={X}
              variant="secondary"
              className="absolute top-3.5 -right-14"
            />
          </Dialog.Close>
          <Sidebar brand={brand} onNavigate={() => setOpen(false)} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
