import { isPdf, problemWith } from '@/domain/cof/file';
import { type Refusal, resizePicture } from './resize-picture';

export type FileKind = 'picture' | 'pdf';

/** What the library stores for a file, or why it cannot. A file's own bytes say whether it is a PDF. */
export async function prepareFile(
  file: File,
  only?: FileKind,
): Promise<Blob | Refusal | 'notPicture' | 'notPdf' | 'largePdf'> {
  if (!(await isPdf(file))) {
    const wasMeantAsPdf = only ? only === 'pdf' : file.type === 'application/pdf';
    return wasMeantAsPdf ? 'notPdf' : resizePicture(file);
  }
  if (only === 'picture') return 'notPicture';
  return (await problemWith(file)) ? 'largePdf' : new Blob([file], { type: 'application/pdf' });
}
