/** With no time given, it only ends the current task, so that the page can answer a tap. */
export function pause(ms = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
