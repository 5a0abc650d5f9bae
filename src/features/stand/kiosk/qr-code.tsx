import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';

/** Black on white whatever the theme, because that is what cameras read. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const code = encode(text, { border: 4 });
    const squares = code.data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size: code.size, path: squares.join('') };
  }, [text]);
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="size-[8.5em] shrink-0 rounded-[0.8em] bg-white"
    >
      <path d={path} className="fill-black" />
    </svg>
  );
}
