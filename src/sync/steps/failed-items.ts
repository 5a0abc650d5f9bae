/**
 * Remembers the items that failed when sent alone. They wait until everything else has gone, and
 * then take turns, so that one which the server keeps refusing holds up nothing.
 */
export class FailedItems {
  readonly #ids = new Set<string>();

  add(id: string): void {
    this.#ids.add(id);
  }

  /** What `take` finds without the failed items, or else with the one that has waited longest. */
  async next<Item>(
    take: (skipped: ReadonlySet<string>) => Promise<Item | undefined>,
  ): Promise<Item | undefined> {
    let item = await take(this.#ids);
    for (const id of this.#ids) {
      if (item) break;
      this.#ids.delete(id);
      item = await take(this.#ids);
    }
    return item;
  }
}
