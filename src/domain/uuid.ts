/** A version 4 UUID. `crypto.randomUUID` is missing on plain HTTP, where a lead must still work. */
export function newId(): string {
  const random = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (slot, at: number) => {
    const nibble = (random[at] ?? 0) & 15;
    return (slot === 'x' ? nibble : (nibble & 3) | 8).toString(16);
  });
}
