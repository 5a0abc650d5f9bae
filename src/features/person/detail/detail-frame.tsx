import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { IconButton } from '@/ui/button';
import { commonMessages } from '@/ui/common-messages';
import { Dialog } from '@/ui/dialog';
import { useMessages } from '@/ui/language';
import { useIsWiderThan } from '@/ui/use-width';
import { detailMessages } from './messages';

interface DetailFrameProps {
  openId: string | undefined;
  title: string;
  placeholder: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** Tailwind's `xl`, at which the inbox has two columns. */
const WIDE = '80rem';

function SidePane({ openId, title, placeholder, onClose, children }: DetailFrameProps): ReactNode {
  const t = useMessages(detailMessages);
  const common = useMessages(commonMessages);
  const heading = useRef<HTMLHeadingElement>(null);
  // The list comes first in the tab order and has no end, so focus has to be carried across it.
  useEffect(() => {
    if (openId) heading.current?.focus({ preventScroll: true });
  }, [openId]);
  const close = (): void => {
    document.getElementById(`lead-${openId}`)?.focus({ preventScroll: true });
    onClose();
  };
  return (
    <section
      aria-label={t.region}
      className="sticky top-22 flex max-h-[calc(100dvh-6.5rem)] min-h-96 flex-col justify-center rounded-2xl border bg-page shadow-card"
    >
      {openId ? (
        <>
          <div className="flex items-center gap-3 pt-3 pr-6 pl-6">
            <h2
              ref={heading}
              tabIndex={-1}
              className="min-w-0 flex-1 truncate text-xl font-bold tracking-tight text-heading outline-none"
            >
              {title}
            </h2>
            <IconButton label={common.close} icon={X} onClick={close} />
          </div>
          <div key={openId} className="relative flex-1 overflow-y-auto px-6 pt-1 pb-6">
            {children}
          </div>
        </>
      ) : (
        placeholder
      )}
    </section>
  );
}

/** A reading pane beside the list where there is room, and a drawer over it elsewhere. */
export function DetailFrame(props: DetailFrameProps): ReactNode {
  const wide = useIsWiderThan(WIDE);
  if (wide) return <SidePane {...props} />;
  return (
    props.openId && (
      <Dialog shape="drawer" title={props.title} onClose={props.onClose}>
        {props.children}
      </Dialog>
    )
  );
}
