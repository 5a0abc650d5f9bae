/** What people did and were told, kept apart from the system under test. */
export class Ledger {
  /** Submissions confirmed to a visitor, by id, with their webhooks and latest rating. */
  confirmed = new Map();
  erased = new Set();
  /** Notes and list items. Each is an addition, so each must be there at the end. */
  notes = [];
  items = [];
  /** For each field that holds one value: every value written to it, each one unique. */
  written = new Map();
  #replaced = new Map();
  #givenUp = new Set();
  #count = 0;

  unique(prefix) {
    return `${prefix}-${++this.#count}`;
  }

  /** An admin wrote `value` while looking at `seen`. */
  write({ target, field, base: seen, value }) {
    const key = JSON.stringify([target, field]);
    this.written.set(key, [...(this.written.get(key) ?? []), value]);
    this.replace(value, seen);
  }

  replace(value, seen) {
    this.#replaced.set(value, [...(this.#replaced.get(value) ?? []), seen]);
  }

  /** An admin was shown a conflict, and let their own value go. */
  giveUp(value) {
    this.#givenUp.add(value);
  }

  /** The values that are gone although nobody who saw them replaced them or gave them up. */
  vanished(key, finalValue) {
    const accounted = new Set([finalValue, ...this.#givenUp]);
    for (const value of accounted) {
      for (const seen of this.#replaced.get(value) ?? []) accounted.add(seen);
    }
    return this.written.get(key).filter((value) => !accounted.has(value));
  }
}
