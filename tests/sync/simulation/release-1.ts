import { randomUUID } from 'node:crypto';
import { faq } from '../../../src/domain/site/content/faq';
import { valuesOf } from '../../../src/domain/sync/site-actions';
import { changedCells, leadCells, siteCells, TEXTS } from './cells';

/** An admin who still runs release 1: one field a request, repeated under its id until it is answered. */
export class Release1Admin {
  name = 'release1';
  #documents = {};
  #leads = [];
  #edit;

  constructor(world, token) {
    Object.assign(this, { world, token });
  }

  authorization(header) {
    return header;
  }

  /** A request that fails or is answered by something else gives undefined. */
  async #call(name, body) {
    const { backend, wire } = this.world;
    const headers = {
      'Content-Type': 'application/json',
      apikey: backend.keys.publishable,
      Authorization: `Bearer ${this.token}`,
    };
    const init = { method: 'POST', headers, body: JSON.stringify(body) };
    try {
      const reply = JSON.parse(
        await (await wire.fetcherFor(this)(`${backend.url}/rest/v1/rpc/${name}`, init)).text(),
      );
      return reply.epoch && reply;
    } catch {
      return undefined;
    }
  }

  pull() {
    void this.#call('pull_site', { known: '' }).then(
      (site) => (this.#documents = site?.documents ?? this.#documents),
    );
    void this.#call('pull_changes', { after_revision: 0 }).then(
      (page) => page && (this.#leads = page.leads),
    );
  }

  #nextEdit() {
    const { ledger, random } = this.world;
    const value = ledger.unique(this.name);
    const lead =
      random.below(2) &&
      random.pick(this.#leads.toSorted((a, b) => a.id.localeCompare(b.id)).slice(0, 3));
    if (lead) {
      const [field, wanted] = random.pick([
        ['owner', value],
        ['trashed', !lead.work.trashed],
      ]);
      const [before, after] = [
        leadCells([lead]),
        leadCells([{ ...lead, work: { ...lead.work, [field]: wanted } }]),
      ];
      ledger.see(this.name, before, changedCells(before, after));
      return { target: `leads/${lead.id}`, field, base: lead.work[field] ?? null, value: wanted };
    }
    const [target, field] = random.pick([...TEXTS, [faq.key, 'items']]);
    const base = valuesOf(target, this.#documents[target])[field];
    const cells = siteCells(this.#documents);
    ledger.see(
      this.name,
      cells,
      [...cells.keys(), ...ledger.cellsOf('site')].filter((cell) => cell.includes(target)),
    );
    return {
      target,
      field,
      base,
      value: field === 'items' ? [...base, { id: value, question: value, answer: 'Sim' }] : value,
    };
  }

  edit() {
    const edit = (this.#edit ??= { id: randomUUID(), ...this.#nextEdit() });
    void this.#call('apply_edits', { batch: JSON.stringify([edit]) }).then((reply) => {
      if (reply?.outcomes[0].id === this.#edit?.id) this.#edit = undefined;
    });
  }
}
