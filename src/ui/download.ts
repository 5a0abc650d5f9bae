/** Hands a file to the browser's download manager. */
export function download(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari reads the address only after the person accepts the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
