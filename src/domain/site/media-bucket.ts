/** The public Storage bucket for uploads. It takes WebP, JPEG and PNG of up to 2 MB, and PDFs of up to 25 MB. */
export const MEDIA_BUCKET = 'media';
