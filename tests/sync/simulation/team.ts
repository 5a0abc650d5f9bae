import { judgeWrite } from './server';
import { noteEndedSessions } from './sessions';

// What happens to sellers.

/** A role of null takes the person off the team. */
export async function setRole(world, person, role) {
  const { backend, ledger } = world;
  await (role
    ? backend.query(
        'insert into public.admins (email, role) values ($1, $2) on conflict (email) do update set role = $2, on_hold = false',
        [person.email, role],
      )
    : backend.query('delete from public.admins where email = $1', [person.email]));
  person.role = role;
  if (!role || role === 'marketing') ledger.people.forgetOwner(person.name);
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
  phone.lastDone = undefined;
  return phone.refreshToken();
}
