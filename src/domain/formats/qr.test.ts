import decodeQR from 'qr/decode.js';
import { expect, test } from 'vitest';
import { drawQr, qrFile } from './qr';

const PIXELS = 3;

const darkModules = (path: string) =>
  [...path.matchAll(/M(\d+) (\d+)h1v1h-1z/g)].map(([, x, y]) => [Number(x), Number(y)]);

/** Paints the path as a browser would, and reads it as the camera does. */
function scan(size: number, path: string) {
  const width = size * PIXELS;
  const data = new Uint8Array(width * width * 3).fill(255);
  for (const [x, y] of darkModules(path)) {
    for (let line = 0; line < PIXELS; line++) {
      const start = ((y * PIXELS + line) * width + x * PIXELS) * 3;
      data.fill(0, start, start + PIXELS * 3);
    }
  }
  return decodeQR({ width, height: width, data });
}

test('the longest hand-over reads back, from 117 modules in a quiet zone of four', () => {
  const text = '{"name":"Conceição 🙂"}'.repeat(44).padEnd(1024, '.');
  expect(Buffer.byteLength(text)).toBe(1200);
  const { size, path } = drawQr(text);
  expect(scan(size, path)).toBe(text);
  const places = darkModules(path).flat();
  expect([Math.min(...places), Math.max(...places), size]).toEqual([4, 120, 125]);
});

test('the file for printing holds the code on white', () => {
  const link = 'https://www.example.com/campanha/feira?utm_source=impresso&utm_medium=qr';
  const [, size, path] = /<rect fill="white" width="(\d+)".*? d="(.*?)"/.exec(qrFile(link));
  expect(scan(Number(size), path)).toBe(link);
});
