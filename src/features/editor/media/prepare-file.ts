import { problemWith } from '@/domain/cof/file';
import { type Refusal, resizePicture } from './resize-picture';

export type FileKind = 'picture' | 'pdf';

/** What the library stores for a file, or why it cannot. A file's own bytes say whether it is a PDF. */
export async function prepareFile(
  file: File,
  only?: FileKind,
): Promise<Blob | Refusal | 'notPicture' | 'notPdf' | 'largePdf'> {
  // Its start alone is judged first, since a picture has a limit of its own.
  if (await problemWith(file.slice(0, 1024))) {
    const wasMeantAsPdf = only ? only === 'pdf' : file.type === 'application/pdf';
    return wasMeantAsPdf ? 'notPdf' : resizePicture(file);
  }
  if (only === 'picture') return 'notPicture';
  return (await problemWith(file)) ? 'largePdf' : new Blob([file], { type: 'application/pdf' });
}
