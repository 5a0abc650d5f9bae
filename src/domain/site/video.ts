const YOUTUBE =
  /^https?:\/\/(?:youtu\.be\/|(?:www\.|m\.)?youtube(?:-nocookie)?\.com\/(?:embed\/|shorts\/|live\/|watch\/?\?(?:[^#]*&)?v=))([\w-]{11})(?![\w-])/i;
const VIMEO =
  /^https?:\/\/(?:www\.|player\.)?vimeo\.com\/(?:video\/)?(\d+)(?:(?:\/|\?(?:[^#]*&)?h=)([\da-f]+))?/i;

/** The player for a YouTube or Vimeo address, in whichever form it was copied. */
export function embedUrl(url: string): string | undefined {
  const youtube = YOUTUBE.exec(url)?.[1];
  if (youtube) return `https://www.youtube-nocookie.com/embed/${youtube}?autoplay=1&rel=0`;
  const [, vimeo, unlistedKey] = VIMEO.exec(url) ?? [];
  if (!vimeo) return undefined;
  return `https://player.vimeo.com/video/${vimeo}?autoplay=1&dnt=1${unlistedKey ? `&h=${unlistedKey}` : ''}`;
}
