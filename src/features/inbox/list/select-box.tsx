import type { ReactNode } from 'react';

interface SelectBoxProps {
  label: string;
  checked: boolean;
  tabIndex?: number;
  /** `range` is a click with Shift held. */
  onToggle: (range: boolean) => void;
}

/** It takes the whole height of its row, so that a finger finds it. */
export function SelectBox({ label, onToggle, ...props }: SelectBoxProps): ReactNode {
  return (
    <label className="grid w-11 shrink-0 cursor-pointer place-items-center self-stretch">
      <input
        type="checkbox"
        aria-label={label}
        onChange={({ nativeEvent }) =>
          onToggle(nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
        }
        className="size-4 cursor-pointer accent-brand-strong"
        {...props}
      />
    </label>
  );
}
