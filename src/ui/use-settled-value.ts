import { type KeyboardEvent, useEffect, useEffectEvent, useRef, useState } from 'react';

interface SettledValue {
  shown: string;
  /** For each change that the control reports. One that is not `complete` is only shown. */
  change: (value: string, complete?: boolean) => void;
  handlers: {
    onKeyDown: (event: KeyboardEvent) => void;
    onKeyUp: () => void;
    onPointerDown: () => void;
    onBlur: () => void;
  };
}

/** These open a control's picker, where a choice is as final as a tap. */
const opensPicker = ({ key, altKey }: KeyboardEvent): boolean =>
  altKey || [' ', 'Enter', 'F4'].includes(key);

/**
 * A date or a select reports every value that the keyboard passes through, and none of those was
 * meant. They are shown but not committed, until Enter, leaving the control, or a pause of `pauseMs`.
 */
export function useSettledValue(
  value: string,
  commit: (value: string) => void,
  pauseMs?: number,
): SettledValue {
  const [draft, setDraft] = useState<{ value: string; due: boolean }>();
  const keyIsDown = useRef(false);
  if (draft?.value === value) setDraft(undefined);

  const commitDraft = (): void => void (draft?.due && commit(draft.value));
  const finish = (): void => {
    commitDraft();
    setDraft(undefined);
  };
  const afterPause = useEffectEvent(() => {
    commitDraft();
    setDraft((held) => held && { ...held, due: false });
  });
  useEffect(() => {
    if (!draft?.due || pauseMs === undefined) return undefined;
    const timer = setTimeout(afterPause, pauseMs);
    return () => clearTimeout(timer);
  }, [draft, pauseMs]);

  const release = (): void => void (keyIsDown.current = false);
  return {
    shown: draft?.value ?? value,
    change(next, complete = true) {
      const final = complete && !keyIsDown.current;
      setDraft(final ? undefined : { value: next, due: complete });
      if (final) commit(next);
    },
    handlers: {
      onKeyDown(event) {
        keyIsDown.current = !opensPicker(event);
        if (event.key === 'Enter') finish();
        if (event.key === 'Escape') setDraft(undefined);
      },
      onKeyUp: release,
      onPointerDown: release,
      onBlur() {
        release();
        finish();
      },
    },
  };
}
