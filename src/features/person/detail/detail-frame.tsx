import { X } from 'lucide-react';
import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { IconButton } from '@/ui/button';
import { commonMessages } from '@/ui/common-messages';
import { Dialog } from '@/ui/dialog';
import { useMessages } from '@/ui/language';
import { useIsWiderThan } from '@/ui/use-width';
import { detailMessages } from './messages';

interface DetailFrameProps {
  openId: string;
  /** When this changes, what is shown is read from its top again. */
  view: string;
  title: string;
  subtitle: ReactNode;
  tools: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** Tailwind's `lg`, from which the list stays in sight beside the person. */
const WIDE = '64rem';

/** A field has its own use for Escape, and a dialog or a menu prevents it when it closes. */
function closesPanel({ key, defaultPrevented, target }: KeyboardEvent): boolean {
  const isInField =
    target instanceof Element && target.matches('input:not([type=checkbox]), select');
  return key === 'Escape' && !defaultPrevented && !isInField;
}

function SidePanel(props: DetailFrameProps): ReactNode {
  const { openId, view, title, subtitle, tools, onClose, children } = props;
  const t = useMessages(detailMessages);
  const common = useMessages(commonMessages);
  const heading = useRef<HTMLHeadingElement>(null);
  const bar = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    body.current?.scrollTo(0, 0);
    // The list comes first in the tab order and has no end, so focus has to be carried across it.
    // It stays on the buttons that step through the list.
    if (!bar.current?.contains(document.activeElement))
      heading.current?.focus({ preventScroll: true });
  }, [view]);

  function close(): void {
    document.getElementById(`lead-${openId}`)?.focus({ preventScroll: true });
    onClose();
  }
  const onKey = useEffectEvent((event: KeyboardEvent) => closesPanel(event) && close());
  // Escape works from the first frame in which the panel is seen.
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): unknown => onKey(event);
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);

  return (
    <section
      aria-label={t.region}
      className="fixed top-18 right-0 bottom-0 z-20 flex w-136 max-w-[55vw] flex-col border-l bg-page shadow-float short:top-0 short:z-40"
    >
      <div
        ref={bar}
        className="flex items-center border-b py-2 pr-2 pl-6 pointer-fine:*:[button]:size-9"
      >
        <div className="min-w-0 flex-1">
          <h2
            ref={heading}
            tabIndex={-1}
            className="line-clamp-2 text-lg font-semibold tracking-tight text-heading outline-none"
          >
            {title}
          </h2>
          {subtitle}
        </div>
        {tools}
        <IconButton label={common.close} icon={X} onClick={close} />
      </div>
      <div ref={body} className="relative flex-1 overflow-y-auto overscroll-contain px-6 pt-3 pb-6">
        {children}
      </div>
    </section>
  );
}

function Drawer({ view, title, subtitle, tools, onClose, children }: DetailFrameProps): ReactNode {
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    top.current?.scrollIntoView({ block: 'end' });
  }, [view]);
  return (
    <Dialog shape="drawer" title={title} onClose={onClose}>
      <div>
        <div ref={top} className="-mt-1 -mr-1 mb-1 flex items-center sm:-mr-3">
          <div className="min-w-0 flex-1">{subtitle}</div>
          {tools}
        </div>
        {children}
      </div>
    </Dialog>
  );
}

/** Every dialog is drawn in a child of the body. */
function onDialogs(notify: () => void): () => void {
  const observer = new MutationObserver(notify);
  observer.observe(document.body, { childList: true });
  return () => observer.disconnect();
}

/** The frame waits for any dialog over it to close before it changes, since a new drawer would cover that dialog. */
function useIsPanel(): boolean {
  const isWide = useIsWiderThan(WIDE);
  const [isPanel, setPanel] = useState(isWide);
  const isHeld = useSyncExternalStore(
    onDialogs,
    // The drawer is a dialog itself.
    () =>
      isPanel !== isWide && document.querySelectorAll('[role=dialog]').length > (isPanel ? 0 : 1),
  );
  if (isPanel !== isWide && !isHeld) setPanel(isWide);
  return isPanel;
}

/** A panel over the list's right edge where there is room, which leaves the list usable, and a drawer elsewhere. */
export function DetailFrame(props: DetailFrameProps): ReactNode {
  return useIsPanel() ? <SidePanel {...props} /> : <Drawer {...props} />;
}
