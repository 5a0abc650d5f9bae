import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { IconButton } from './button';
import { commonMessages } from './common-messages';
import { useMessages } from './language';

const CENTRED =
  'top-1/2 left-1/2 max-h-[calc(100dvh-2rem)] w-[calc(100vw-2rem)] -translate-1/2 rounded-2xl';
const SHAPES = {
  narrow: `${CENTRED} max-w-lg`,
  wide: `${CENTRED} max-w-4xl`,
  drawer: 'inset-y-0 right-0 w-full max-w-lg',
};

interface DialogProps {
  title: string;
  description?: ReactNode;
  shape?: keyof typeof SHAPES;
  onClose: () => void;
  footer?: ReactNode;
  children?: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({
  title,
  description,
  shape = 'narrow',
  onClose,
  footer,
  children,
}: DialogProps): ReactNode {
  const t = useMessages(commonMessages);
  // Radix returns focus to its own trigger, and this dialog has none.
  const [opener] = useState(() => document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-60 bg-ink/60" />
        <Radix.Content
          {...(!description && { 'aria-describedby': undefined })}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          className={clsx(
            'fixed z-60 flex animate-appear flex-col bg-page shadow-float outline-none short:overflow-y-auto',
            SHAPES[shape],
          )}
        >
          <div className="flex items-start justify-between gap-3 pt-3 pr-3 pl-4 sm:pl-6">
            <Radix.Title className="pt-2 text-lg font-semibold tracking-tight text-heading">
              {title}
            </Radix.Title>
            <IconButton label={t.close} icon={X} onClick={onClose} />
          </div>
          <div className="grid min-h-0 flex-1 grid-cols-1 content-start gap-4 overflow-y-auto px-4 pt-1 pb-6 sm:px-6 short:flex-none short:overflow-visible">
            {description && (
              <Radix.Description className="text-sm text-muted">{description}</Radix.Description>
            )}
            {children}
          </div>
          {footer && (
            <div className="flex flex-wrap justify-end gap-2 border-t px-4 py-4 sm:px-6">
              {footer}
            </div>
          )}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
