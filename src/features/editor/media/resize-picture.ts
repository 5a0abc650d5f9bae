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

function isOpaque(context: CanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  return data.every((value, at) => at % 4 !== 3 || value === 255);
}

async function encode(image: HTMLImageElement, scale: number): Promise<Blob> {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser could not draw the picture');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const write = (type: string): Promise<Blob> =>
    new Promise((resolve, reject) =>
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(type))), type, 0.85),
    );

  // Safari cannot write WebP, and answers with a PNG. That suits a logo, while a photo needs a JPEG.
  const first = await write('image/webp');
  if (first.type === 'image/webp' || !isOpaque(context)) return first;
  const jpeg = await write('image/jpeg');
  return jpeg.size < first.size ? jpeg : first;
}

export type Refusal = 'tooLarge' | 'unreadable';

export async function loadPicture(file: Blob): Promise<HTMLImageElement | Refusal> {
  if (file.size > MAX_FILE_BYTES) return 'tooLarge';
  const image = await load(file);
  if (!image?.naturalWidth) return 'unreadable';
  return image.naturalWidth * image.naturalHeight > MAX_PIXELS ? 'tooLarge' : image;
}

/**
 * Redraws a picture at a size fit for the site. Only pixels survive, so a photo loses its location
 * and an SVG any script, while the camera's rotation is applied.
 */
export async function resizePicture(file: Blob): Promise<Blob | Refusal> {
  const image = await loadPicture(file);
  if (typeof image === 'string') return image;

  const fit = LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight);
  for (let scale = file.type === 'image/svg+xml' ? fit : Math.min(1, fit); ; scale *= 0.75) {
    const picture = await encode(image, scale).catch(() => undefined);
    if (!picture) return 'unreadable';
    if (picture.size <= TARGET_BYTES) return picture;
  }
}
