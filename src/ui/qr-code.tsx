import { clsx } from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { drawQr } from '@/domain/formats/qr';

interface QrCodeProps {
  text: string;
  label: string;
  className: string;
}

/** Black on white whatever the theme, because that is what cameras read. */
export function QrCode({ text, label, className }: QrCodeProps): ReactNode {
  const { size, path } = useMemo(() => drawQr(text), [text]);
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={clsx('bg-white', className)}
    >
      <path d={path} className="fill-black" />
    </svg>
  );
}
