import assert from 'node:assert/strict';
import { changedCells } from './cells';
import { PeopleLedger } from './people-ledger';
import { TimelineLedger } from './timeline-ledger';

/** Stands for whoever holds a value that a restored backup took from the server. */
const ANYONE = 'anyone';

/** A restore can open a closed draft again, and nothing is lost by that. */
const isClosedDraft = (cell, value) => cell.includes(' drafts/') && value === undefined;

/** What people did, saw and were told, kept apart from the system under test. */
export class Ledger {
  /** Leads confirmed to a visitor, by id, with their webhooks and latest rating. */
  confirmed = new Map();
  erased = new Set();
  /** The imported leads that were taken back or not needed. One may return. */
  withdrawn = new Set();
  /** Every lead that the server has had, by id, and those of people who asked to be erased. */
  had = new Map();
  barred = [];
  people = new PeopleLedger(this);
  timeline = new TimelineLedger(this);
  /** The leads that an admin asked to erase. */
  condemned = new Set();
  /** The leads whose code a seller read. */
  carried = new Set();
  /** Those that a tablet read. */
  scanned = new Set();
  /** The rows of imported lists, by their lead's id. */
  imported = new Map();
  /** The texts of the drafts that someone chose to publish. */
  published = new Set();
  /** What the server's destination took, in order. */
  events = [];
  restored = false;
  /** The leads that had a tombstone when the backup was restored. */
  goneBeforeRestore = new Set();
  /** The restore ended with `finish_restore`, so nothing that it brought back may be used. */
  restoreFinished = false;
  postedToRemoved = false;
  #count = 0;
  /** The site's cells. */
  #server = new Map();
  /** By cell: who put its value on the server. */
  #writers = new Map();
  /** Each holds a person, a cell and a value that the server had and they were shown. */
  #seen = new Set();
  /** By person and cell: what they asked for, until the server has it or they let it go. */
  #open = new Map();
  /** By person and cell: what it showed before their unsent changes. Going back to it asks for nothing. */
  #origins = new Map();

  next() {
    return ++this.#count;
  }

  unique(prefix) {
    return `${prefix}-${this.next()}`;
  }

  cells() {
    return [...this.#writers.keys()];
  }

  /** A person knows of these cells' values, and so may replace them. */
  see(person, values, cells) {
    for (const cell of cells) this.#seen.add(JSON.stringify([person, cell, values.get(cell)]));
  }

  /** A gesture took a person's screen from `before` to `after`. */
  ask(person, before, after, confirmed) {
    for (const cell of changedCells(before, after)) {
      const [key, value] = [`${person} ${cell}`, after.get(cell)];
      this.#origins.set(key, [...(this.#origins.get(key) ?? []), before.get(cell)]);
      // Whoever publishes or discards a draft that a restore took does not need it back.
      if (isClosedDraft(cell, value)) this.#open.delete(`${ANYONE} ${cell}`);
      // An undo uncovers the confirmed value, which may have changed meanwhile.
      if ([...this.#origins.get(key), confirmed.get(cell), this.#server.get(cell)].includes(value))
        this.#open.delete(key);
      else this.#open.set(key, { person, cell, value });
    }
  }

  /** A person was shown what became of their changes to these cells, and let them go. */
  letGo(person, isCovered, wasOffered = true) {
    for (const [key, { person: asker, cell }] of this.#open) {
      if ([person, wasOffered && ANYONE].includes(asker) && isCovered(cell)) this.#open.delete(key);
    }
  }

  /** The server holds `cells` after a request from `person`. */
  observe(person, cells) {
    for (const cell of changedCells(this.#server, cells)) {
      const [writer, destroyed] = [this.#writers.get(cell), this.#server.get(cell)];
      const seen = this.#seen.has(JSON.stringify([person, cell, destroyed]));
      assert.ok(
        !writer || writer === person || seen,
        `${person} destroyed what they had not seen: ${writer}'s ${destroyed} in ${cell}`,
      );
      this.#writers.set(cell, person);
      this.#origins.delete(`${person} ${cell}`);
      // A change made after the restore is the later one, and stands.
      this.#open.delete(`${ANYONE} ${cell}`);
    }
    this.#server = cells;
    for (const [key, { cell, value }] of this.#open)
      if (cells.get(cell) === value) this.#open.delete(key);
  }

  /** A backup put the server back. What it took away has to be offered back. */
  goBack({ cells, records }) {
    this.goneBeforeRestore = new Set(this.people.server.tombstones.keys());
    this.timeline.goBack(this.people.server, records);
    this.people.goBack(records);
    for (const cell of changedCells(this.#server, cells)) {
      const value = this.#server.get(cell);
      if (!isClosedDraft(cell, value))
        this.#open.set(`${ANYONE} ${cell}`, { person: ANYONE, cell, value });
    }
    this.#server = cells;
    this.#writers.clear();
    this.restored = true;
  }

  /** What was asked for, and neither reached the server nor was let go by someone who was told. */
  vanished() {
    return [...this.#open.values(), ...this.people.vanished()];
  }
}
