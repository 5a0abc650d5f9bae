import { ownerChange } from '../../../src/domain/pipeline/work';
import { createLead } from '../../../src/store/leads/leads';
import { someLead, work } from './admins';
import { seededId } from './random';
import { gesture } from './screen';
import { judgeWrite, readServer } from './server';
import { noteEndedSessions } from './sessions';

// What sellers do, and what happens to them.

export const assign = gesture((world, device, screen) => {
  const lead = someLead(world, screen);
  if (!lead) return false;
  return work(device, lead, ownerChange(world.random.pick([...world.sellers, undefined])));
});

/** A note, with a claim if the lead is nobody's. */
export const call = gesture((world, device, screen) => {
  const lead = someLead(world, screen);
  if (!lead) return false;
  const note = { [world.ledger.unique('note:')]: { text: world.ledger.unique('nota') } };
  return work(device, lead, { ...note, ...(!lead.work.owner && ownerChange(device.person)) });
});

export async function addLead({ ledger, random }, { db, person }) {
  const lead = { id: seededId(random), data: { name: ledger.unique('Indicado') } };
  await createLead({ ...lead, source: 'referral', owner: person }, db);
  ledger.confirmed.set(lead.id, { lead, webhooks: [] });
}

/** A role of null takes the person off the team. Whoever does this has seen their leads. */
export async function setRole(world, person, role) {
  const { backend, ledger } = world;
  const { cells } = await readServer(backend);
  ledger.see('team', cells, cells.keys());
  // Whoever reopens one of their closed leads ends their ownership of it, by the server's rule.
  const owned = [...cells.keys()].filter((cell) => cells.get(cell) === person.name);
  for (const { name } of [...world.admins, ...world.sellers]) ledger.see(name, cells, owned);
  await (role
    ? backend.query(
        'insert into public.admins (email, role) values ($1, $2) on conflict (email) do update set role = $2, on_hold = false',
        [person.email, role],
      )
    : backend.query('delete from public.admins where email = $1', [person.email]));
  person.role = role;
  if (!role || role === 'marketing') ledger.forgetOwner(person.name);
  await noteEndedSessions(world);
  await judgeWrite(world, 'team');
}

export function changeRole(world) {
  const person = world.random.pick(world.sellers);
  const roles = person.role === 'sales' ? [null, 'marketing', 'admin'] : ['sales'];
  return setRole(world, person, world.random.pick(roles));
}

/** The other seller signs in on the shared phone, without the first signing out. */
export function switchAccount({ sharing }, phone) {
  phone.person = sharing.find((person) => person !== phone.person);
  phone.undo = undefined;
  return phone.refreshToken();
}
