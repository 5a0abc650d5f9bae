import type { Backend } from '../backend/backend';

/** People type anyone's address into a demonstration, so its database takes no SMTP server but one on this machine. */
export async function keepMailLocal(backend: Backend): Promise<void> {
  await backend.query(
    `create or replace function private.refuse_outside_mail() returns trigger language plpgsql as $$
     begin raise sqlstate 'PT400' using message = 'demonstration'; end $$`,
  );
  await backend.query(
    `create or replace trigger keep_mail_local before insert or update on private.destinations
     for each row when (new.smtp ->> 'host' not in ('localhost', '127.0.0.1'))
     execute function private.refuse_outside_mail()`,
  );
}
