import { encodeQR } from 'qr';

/** A QR code's width in modules, with its quiet zone, and its dark modules as an SVG path. */
export function drawQr(text: string): { size: number; path: string } {
  // The least error correction gives the largest modules, which a camera needs to read a phone's screen.
  const rows = encodeQR(text, 'raw', { ecc: 'low', border: 4 });
  const squares = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size: rows.length, path: squares.join('') };
}

/** The code as an SVG file. It brings its own white, because a poster may be any colour. */
export function qrFile(text: string): string {
  const { size, path } = drawQr(text);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size * 10} ${size * 10}"><g transform="scale(10)"><rect fill="white" width="${size}" height="${size}"/><path fill="black" d="${path}"/></g></svg>`;
}
