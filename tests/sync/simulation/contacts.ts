/** Someone who has written before. The team works on those whose ids come first, so it is one of them. */
export function knownContact({ ledger, random }) {
  const { lead } =
    ledger.confirmed.get(random.pick([...ledger.confirmed.keys()].sort().slice(0, 4))) ?? {};
  return lead && { name: lead.data.name, phone: lead.data.phone };
}

/** Someone new, someone who writes again, or someone who only shares another's phone. */
export function someContact(world, prefix) {
  const { ledger, random } = world;
  const fresh = { name: ledger.unique(prefix), phone: `1198765${4000 + ledger.next()}` };
  const known = knownContact(world) ?? fresh;
  return random.weighted([
    [3, fresh],
    [2, known],
    [1, { ...fresh, phone: known.phone }],
  ]);
}
