const MAX_FILE_BYTES = 30 * 1024 * 1024;
const MAX_PIXELS = 100_000_000;
const LONGEST_SIDE = 1600;
/** Half of what the bucket takes. Every tablet downloads the pictures in use. */
const TARGET_BYTES = 1024 * 1024;

function load(file: Blob): Promise<HTMLImageElement | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  return new Promise<HTMLImageElement | undefined>((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
  }).finally(() => URL.revokeObjectURL(image.src));
}

async function encode(image: HTMLImageElement, scale: number, fallback: string): Promise<Blob> {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext('2d');
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  // Safari cannot write WebP, and answers with another type.
  for (const type of ['image/webp', fallback]) {
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.85));
    if (context && blob?.type === type) return blob;
  }
  throw new Error('The browser could not encode the picture');
}

/**
 * Redraws a picture at a size fit for the site. Only pixels survive, so a photo loses its location
 * and an SVG any script, while the camera's rotation is applied.
 */
export async function resizePicture(file: Blob): Promise<Blob | 'tooLarge' | 'unreadable'> {
  if (file.size > MAX_FILE_BYTES) return 'tooLarge';
  const image = await load(file);
  if (!image?.naturalWidth) return 'unreadable';
  if (image.naturalWidth * image.naturalHeight > MAX_PIXELS) return 'tooLarge';

  const fit = LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight);
  const fallback = file.type === 'image/jpeg' ? file.type : 'image/png';
  for (let scale = file.type === 'image/svg+xml' ? fit : Math.min(1, fit); ; scale *= 0.75) {
    const picture = await encode(image, scale, fallback).catch(() => undefined);
    if (!picture) return 'unreadable';
    if (picture.size <= TARGET_BYTES) return picture;
  }
}
