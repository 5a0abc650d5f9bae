/** The public Storage bucket for uploads. It takes WebP, JPEG and PNG up to 2 MB. */
export const MEDIA_BUCKET = 'media';
