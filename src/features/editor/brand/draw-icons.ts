import type { appIcons } from '@/domain/site/content/brand';

export type IconName = keyof typeof appIcons.fields;

/** `mark` is the side of the square that the picture fits in. Android may crop a padded icon to a circle. */
const ICON_SIZES: Record<IconName, { width: number; height: number; mark: number }> = {
  small: { width: 192, height: 192, mark: 192 },
  large: { width: 512, height: 512, mark: 512 },
  padded: { width: 512, height: 512, mark: 340 },
  share: { width: 1200, height: 630, mark: 400 },
};

function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
}

/** The picture's own ground if it has one. Otherwise white, or `dark` for a picture too light to show on that. */
function groundOf(image: HTMLImageElement, dark: string): string {
  const context = newCanvas(32, 32);
  context.drawImage(image, 0, 0, 32, 32);
  const { data } = context.getImageData(0, 0, 32, 32);
  if (data[3] === 255) return `rgb(${data.slice(0, 3).join()})`;
  const isDrawnDark = data.some(
    (alpha, at) => at % 4 === 3 && alpha > 127 && Math.min(...data.slice(at - 3, at)) < 200,
  );
  return isDrawnDark ? '#ffffff' : dark;
}

/** A PNG, which is the one format that every home screen and link preview takes. */
export function drawIcon(image: HTMLImageElement, name: IconName, dark: string): Promise<Blob> {
  const { width, height, mark } = ICON_SIZES[name];
  const context = newCanvas(width, height);
  if (mark < height) {
    context.fillStyle = groundOf(image, dark);
    context.fillRect(0, 0, width, height);
  }
  const scale = mark / Math.max(image.naturalWidth, image.naturalHeight);
  const [across, down] = [image.naturalWidth * scale, image.naturalHeight * scale];
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, (width - across) / 2, (height - down) / 2, across, down);
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('The browser could not draw the icon')),
    ),
  );
}
