// How the judge reads a person. It has its own lists, so that it shares no mistake with the app.

/** The fields that the moves set. An owner's name stands for their id. */
export const FIELDS = [
  'stage',
  'lostReason',
  'owner',
  'nextAction',
  'meetingDate',
  'cofDate',
  'contractDate',
  'trashed',
  'contact:city',
];
export const LEAD_FIELDS = ['booking', 'bookingRepeated', 'bookedAfterLoss'];

/** Stands for the server, in what it does to a visitor's lead by itself. */
export const RULE = 'rule';

const UNSET = { stage: 'new', trashed: false };

export const valueIn = (work, field) =>
  work[field] === UNSET[field] ? undefined : (work[field] ?? undefined);

export const fieldsIn = (work) => FIELDS.filter((field) => field in work);

/** Whether `work` has each value that `wanted` names. */
export const holds = (work, wanted) =>
  fieldsIn(wanted).every((field) => valueIn(work, field) === valueIn(wanted, field));

export const isEntry = ({ kind }) => kind === 'note' || kind === 'call';
export const isRegrouping = ({ kind }) => kind === 'join' || kind === 'split';
export const isNamesake = (one, other) => one.name === other.name && one.phone === other.phone;

/** The server's leads, activities and tombstones at one moment. */
export class Records {
  constructor({ leads = [], activities = [], erased = [] } = {}) {
    const byId = (rows) => new Map(rows.map((row) => [row.id, row]));
    this.leads = byId(leads);
    this.activities = byId(activities);
    this.tombstones = byId(erased);
  }

  /** The first lead of the person whom a lead's id names, even if that lead is gone. */
  personOf(id) {
    const lead = this.leads.get(id);
    const next = lead ? lead.person_id : this.tombstones.get(id)?.context.person;
    return next ? this.personOf(next) : lead;
  }

  /** Every lead of that person. */
  leadsOf(id) {
    const first = this.personOf(id)?.id;
    return [...this.leads.values()].filter((lead) => (lead.person_id ?? lead.id) === first);
  }
}
