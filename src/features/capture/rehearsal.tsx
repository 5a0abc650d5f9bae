import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { prepareToKeep } from '@/store/outbox/kept-leads';

/** A pause in the typing. */
const IDLE_MS = 400;

interface RehearsalProps {
  /** A change in it starts the wait again. */
  typing: unknown;
  /** Checks the answers so far, and gives their confirmation. */
  rehearse: () => ReactNode;
}

/**
 * Code is several times slower the first time that it runs. So at the visitor's first pause, this goes through
 * what their tap will do. It stores nothing, and its confirmation is gone before the next paint.
 */
export function Rehearsal({ typing, rehearse }: RehearsalProps): ReactNode {
  const [confirmation, setConfirmation] = useState<ReactNode>();
  const done = useRef(false);
  const stage = useRef<HTMLDivElement>(null);

  const start = useEffectEvent(() => {
    done.current = true;
    prepareToKeep();
    setConfirmation(rehearse());
  });
  useEffect(() => {
    const timer = setTimeout(() => done.current || start(), IDLE_MS);
    return () => clearTimeout(timer);
  }, [typing]);
  useLayoutEffect(() => {
    // Measuring it has the browser lay it out.
    if (stage.current?.getBoundingClientRect()) setConfirmation(undefined);
  }, [confirmation]);

  return (
    confirmation && (
      <div ref={stage} className="invisible fixed top-0 left-0">
        {confirmation}
      </div>
    )
  );
}
