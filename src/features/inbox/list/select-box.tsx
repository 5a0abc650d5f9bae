import type { ReactNode } from 'react';

interface SelectBoxProps {
  label: string;
  checked: boolean;
  /** `range` is a click with Shift held. */
  onToggle: (range: boolean) => void;
}

export function SelectBox({ label, checked, onToggle }: SelectBoxProps): ReactNode {
  return (
    <label className="grid min-h-11 w-12 shrink-0 cursor-pointer place-items-center">
      <input
        type="checkbox"
        aria-label={label}
        checked={checked}
        onChange={({ nativeEvent }) =>
          onToggle(nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
        }
        className="size-4.5 cursor-pointer accent-brand-strong"
      />
    </label>
  );
}
