import { type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';

const SHIELD_MS = 800;

/** Takes the second tap of a double tap, which would land on whatever has replaced the button. */
export function TapShield(): ReactNode {
  const [up, setUp] = useState(true);
  useEffect(() => {
    const timer = setTimeout(setUp, SHIELD_MS, false);
    return () => clearTimeout(timer);
  }, []);
  return (
    up && createPortal(<div className="fixed inset-0 z-50 touch-manipulation" />, document.body)
  );
}
