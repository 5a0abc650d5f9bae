import { screen } from '@testing-library/react';
import { expect } from 'vitest';
import { events } from '../../src/domain/site/content/events';
import { SLOT } from '../support/answers';
import { test } from '../support/connected';
import { COMING_FAIR, comingFair } from '../support/fairs';
import { expectDetail, expectRows, openLead } from '../support/inbox-screen';
import { openAdmin, press } from '../support/screens';
import { publish } from '../support/site-documents';
import { storedLeads, submission } from '../support/submissions';

const AGENDA = '/admin/leads?view=agenda';

const booking = (name, date = '2099-06-26', slot = SLOT) =>
  submission(
    { name, ...slot },
    { form_id: 'scheduling', context: { event_id: COMING_FAIR.id, date } },
  );
const send = (backend, ...items) =>
  backend.client().rpc('submit_forms', { batch: JSON.stringify(items) });

test('the place of a lost booking is offered for whoever waited longest', async ({ backend }) => {
  await publish(backend, events.key, comingFair({ slotCapacity: 1 }));
  const [lost, longest, later, again] = ['Ana', 'Bruno', 'Carla', 'Carla'].map((name, nth) => ({
    ...booking(name),
    captured_at: `2020-01-0${nth + 1}T12:00:00Z`,
  }));
  await send(backend, lost, longest, later, again);
  await backend.query(`update form_submissions set work = '{"stage": "lost"}' where id = $1`, [
    lost.id,
  ]);

  await openAdmin(backend, AGENDA);
  await expectRows([
    /^Sexta, 26\/06\/2099 · 15h-17h1 vaga livre2 na lista de espera/,
    /Bruno.*Dar a vaga/,
    /Carla/,
    /Ana.*Perdido(?!.*Solicitado)/,
    /Carla.*Repetido/,
  ]);
  await press('Dar a vaga: Bruno');
  await expect
    .poll(async () => (await storedLeads(backend)).at(-1))
    .toMatchObject({ id: longest.id, work: { booking: 'requested' } });
  expect(screen.queryByText('Dar a vaga')).toBeNull();
});

test('the team is shown who is owed another time', async ({ backend }) => {
  await publish(backend, events.key, comingFair({ days: COMING_FAIR.days.slice(1) }));
  const removed = booking('Ana', '2099-06-25', { ...SLOT, preferred_day: 'quinta-25' });
  await send(backend, removed, booking('Bruno'));
  await openAdmin(backend, AGENDA);
  await expectRows([/1 para remarcar/, /Ana/, /1 agendamento · ABF Expo 2025$/, /Bruno/]);
  await openLead('Ana');
  await expectDetail(/não existe mais. Proponha outro/);
});
