// Every call that a screen makes, as a busy team would make it. They run in this order, and the last ones remove things.
import { randomUUID } from 'node:crypto';
import { addDays, dayOf } from '../../src/domain/formats/time';
import { ACTIONS_AT_ONCE } from '../../src/sync/steps/batch-size';
import { submission } from '../support/submissions';
import { TEAM } from './large-database';

const FIRST_PULL = { after_revision: 0, removed_after: Number.MAX_SAFE_INTEGER };
const today = dayOf(Date.now());
const lastDays = (days) => ({ first_day: addDays(today, 1 - days), last_day: today });

let count = 0;
/** A lead by someone who has never written. */
export function stranger() {
  count += 1;
  const [name, email] = [`Visitante Teste ${count}`, `visitante${count}@example.com`];
  return { ...submission(), data: { name, email, phone: `219${70_000_000 + count}`, state: 'SP' } };
}

const batchOf = (targets, command) => ({
  batch: JSON.stringify(
    targets.map((target) => ({ id: randomUUID(), target, version: 'any', ...command() })),
  ),
});

/**
 * `time(label, caller, function, arguments, runs)` measures one call and gives its last reply, and `sql` runs unmeasured as the
 * superuser. Arguments that differ between runs are given as a function.
 */
export async function readings({ time, sql }) {
  const [{ head }] = await sql('select last_value::integer as head from private.revisions');
  for (const role of ['admin', 'sales', 'marketing']) {
    await time('', role, 'my_access');
    await time('', role, 'pull_site', { known: '' });
    await time('first page', role, 'pull_changes', FIRST_PULL);
    await time('', role, 'pull_queue', { skip: 0 });
    await time('latest changes', role, 'pull_changes', {
      after_revision: head - 2000,
      removed_after: 0,
    });
  }
  const people = await openPeople(sql, TEAM.sellers[1], 100);
  for (const role of ['admin', 'sales']) {
    await time('', role, 'read_lead_deliveries', { lead: people[0] });
    await time('', role, 'read_push_key');
  }
  const [{ fair }] = await sql(
    'select event_id as fair from form_submissions where event_id is not null group by 1 order by count(*) desc limit 1',
  );
  for (const role of ['admin', 'marketing']) {
    await time('', role, 'expired_uploads');
    for (const group_by of ['source', 'campaign', 'event', 'model', 'owner']) {
      await time('92 days', role, 'read_results', { group_by, ...lastDays(92) }, 1);
    }
    await time('a week', role, 'read_period', lastDays(7));
    await time('a month', role, 'read_period', lastDays(31));
    await time('', role, 'read_fair', { fair });
    await time('', role, 'count_people');
    await time('', role, 'read_spend');
    await time('92 days', role, 'read_arrivals', lastDays(92), 1);
    await time('', role, 'read_google_actions');
  }
  await time('', 'visitor', 'pull_site', { known: '' });
  await time('100 leads', 'visitor', 'check_copy', { known: '', leads: people });
  await time('', 'admin', 'list_team');
}

async function openPeople(sql, owner, total) {
  const rows = await sql(
    'select id from private.open_people($1) where deleted_at is null order by revision desc limit $2',
    [owner.id, total],
  );
  return rows.map(({ id }) => id);
}

export async function work({ time, sql }) {
  const push = (label, role, command) =>
    time(`${ACTIONS_AT_ONCE} × ${label}`, role, 'push_actions', async () =>
      batchOf(await openPeople(sql, TEAM.sellers[1], ACTIONS_AT_ONCE), command),
    );
  const newIds = (length) => Array.from({ length }, () => randomUUID());
  await time('100 leads', 'visitor', 'submit_forms', () => ({
    batch: JSON.stringify(newIds(100).map(stranger)),
  }));
  await push('log_call', 'sales', () => ({ log_call: { channel: 'phone', outcome: 'noAnswer' } }));
  await push('set_meeting', 'sales', () => ({
    set_meeting: { meeting: 'scheduled', meetingDate: today, meetingPlace: randomUUID() },
  }));
  await push('move_to_stage', 'sales', () => ({ move_to_stage: { stage: 'lost' } }));
  await push('assign', 'admin', () => ({ assign: { owner_id: TEAM.sellers[2].id } }));
  await push('erase', 'admin', () => ({ erase: true }));
  for (const command of ['create', 'import']) {
    await time(`${ACTIONS_AT_ONCE} × ${command}`, 'admin', 'push_actions', () =>
      batchOf(newIds(ACTIONS_AT_ONCE), () => ({ [command]: stranger() })),
    );
  }
  await time('the site', 'marketing', 'push_actions', async () => {
    const [{ version }] = await sql(
      `select epoch || ':' || site_revision as version from sync_state`,
    );
    return batchOf(['site'], () => ({
      version,
      documents: { 'content/home/hero': { title: randomUUID() } },
    }));
  });
}

export async function settings({ time, sql }) {
  const token = await time('', 'admin', 'invite_member', {
    address: 'convidada@example.com',
    member_role: 'sales',
  });
  await time('', 'visitor', 'open_invitation', { token });
  const guest = { id: randomUUID(), email: 'convidada@example.com' };
  await sql('insert into auth.users (id, email, email_confirmed_at) values ($1, $2, now())', [
    guest.id,
    guest.email,
  ]);
  await time('', guest, 'accept_invitation', { token }, 1);
  await time('', 'admin', 'save_team_settings', { rule: 'turn', template: 'Olá, {nome}!' });
  await time('', 'admin', 'save_google_actions', { meeting: 'Reunião', contract: 'Contrato' });
  await time('', 'marketing', 'read_google_conversions');
  const spend = [{ kind: 'source', key: 'Google Ads', amount: 1000 }];
  await time('', 'marketing', 'save_spend', {
    month: today.slice(0, 7),
    changes: JSON.stringify(spend),
  });
  await time('', 'sales', 'save_subscription', {
    endpoint: 'https://push.example.com/1',
    p256dh: 'A'.repeat(87),
    auth_secret: 'A'.repeat(22),
  });

  const { id: source } = await time('', 'admin', 'save_source', {
    name: 'Portal',
    kind: 'webhook',
  });
  await sql(
    `insert into private.source_posts (source_id, state, lead_id, post, received_at)
             select $1, case when random() < 0.01 then 'failed' else 'stored' end, gen_random_uuid(), '{"fields": []}', now() - random() * interval '30 days'
             from generate_series(1, 50000)`,
    [source],
  );
  await time('50,000 posts', 'admin', 'list_sources');
  await time('', 'admin', 'read_source_log', { source });
  const [failed] = await time('failures', 'admin', 'read_source_log', {
    source,
    failed_only: true,
  });
  await time('', 'admin', 'map_source', { source, fields: '{"campo": "name"}' });
  const reading = JSON.stringify({ lead: stranger() });
  await time('', 'admin', 'settle_failed_post', { post: failed.id, reading }, 1);
  await time('', 'admin', 'dismiss_refusals', { source });
  await time('', 'admin', 'replace_source_secret', { source });
  await time('50,000 posts', 'admin', 'remove_source', { source }, 1);

  const crm = { name: 'CRM', url: 'https://crm.example.com/leads' };
  const { id: destination } = await time('', 'admin', 'save_destination', crm);
  // No sender runs here, so Meta is never asked.
  const [metaId, metaToken] = ['1234567890', 'a'.repeat(32)];
  const dataset = { name: 'Meta', dataset: metaId, token: metaToken };
  await time('', 'admin', 'save_meta_destination', dataset, 1);
  const [{ source: ads }] = await sql(
    `insert into private.sources (name, kind) values ('Anúncios', 'meta') returning id as source`,
  );
  const page = { source: ads, page: metaId, app_secret: metaToken, token: metaToken };
  await time('', 'admin', 'set_up_meta_source', page);
  await time('', 'admin', 'check_meta_source', { source: ads });
  await time('', 'admin', 'read_meta_source', { source: ads });
  await time('', 'admin', 'list_destinations');
  await time('', 'admin', 'read_delivery_log', { destination });
  await time('failures', 'admin', 'read_delivery_log', { destination, failed_only: true });
  await time('', 'admin', 'rotate_secret', { destination });
  await time('', 'admin', 'test_destination', { destination });
  await sql(`update private.deliveries set error = 'unconfirmed', status = 302, redirect_host = 'sheets.example.com'
             where id in (select id from private.deliveries where next_at is null limit 10000)`);
  const answer = { destination, host: 'sheets.example.com', received: false };
  await time('10,000 posts', 'admin', 'answer_redirect', answer, 1);
  await time('10,000 failures', 'admin', 'resend_deliveries', { destination }, 1);
}

/** One person's way from a link to a receipt. No sender runs here, so no mail goes out and the code is read from the queue. */
export async function candidate({ time, sql }) {
  const smtp = { host: 'smtp.example.com', sender_address: 'expansao@example.com' };
  await time('', 'admin', 'save_mail', { ...smtp, site: 'https://example.com' });
  await time('', 'admin', 'save_mail_text', { template: 'link' });
  await time('', 'admin', 'set_confirmations', { wanted: true });
  await time('', 'admin', 'test_mail', { address: smtp.sender_address });
  const sent = stranger();
  await time(
    'with a confirmation',
    'visitor',
    'submit_forms',
    { batch: JSON.stringify([sent]) },
    1,
  );
  const invited = { address: 'outra@example.com', member_role: 'sales' };
  await time('', 'admin', 'send_invitation', {
    token: await time('', 'admin', 'invite_member', invited),
  });
  await time('', 'admin', 'read_mail');

  const [lead, version, day] = [sent.id, randomUUID(), addDays(today, 2)];
  await sql(`update form_submissions set work = work || $2 where id = $1`, [
    lead,
    { meetingDate: day },
  ]);
  const link = await time('', 'admin', 'candidate_link', { lead });
  const token = link.split('#')[1];
  await time('', 'admin', 'read_candidate_link', { lead });
  await time('', 'admin', 'share_candidate_link', { lead, link, how: 'email' });
  await time('', 'admin', 'save_whatsapp', { member: TEAM.admin.id, number: '5511987654321' });
  await time('', 'admin', 'send_meeting', {
    lead,
    agreed: JSON.stringify([day, '', '']),
    calendar_id: lead,
    sequence: 0,
    starts: day,
  });
  const plan = JSON.stringify({ booking: '', day, time: '', place: '' });
  await time('', 'visitor', 'answer_meeting', { token, plan, answer: 'confirmed' });

  await sql(`insert into storage.objects (id, bucket_id, name) values ($1, 'cof', $2)`, [
    version,
    `${version}.pdf`,
  ]);
  await time('', 'admin', 'add_cof', {
    version,
    name: 'COF',
    model: null,
    file_name: 'cof.pdf',
    sha256: 'a'.repeat(64),
  });
  await time('', 'admin', 'send_cof', { lead, version });
  await time('', 'visitor', 'request_cof_code', { token });
  const [{ code }] = await sql(
    `select args ->> 'code' as code from private.mails where args ? 'code'`,
  );
  const { pass } = await time('', 'visitor', 'check_cof_code', { token, code });
  await sql('select record_cof_download($1, $2)', [token, pass]);
  await time(
    '',
    'visitor',
    'confirm_cof',
    { token, pass, full_name: 'Visitante Teste', cpf: '12345678909', accepted: true },
    1,
  );
  for (const name of ['read_candidate', 'read_candidate_data'])
    await time('', 'visitor', name, { token });
  for (const name of ['read_cof_receipts', 'read_person_mails'])
    await time('', 'admin', name, { lead });
  await time('', 'admin', 'list_cofs');
  await time('', 'admin', 'withdraw_cof', { version });

  await time('', 'visitor', 'set_contact', { token, wanted: false }, 1);
  const [mailbox] = await sql('select token from private.mailboxes limit 1');
  await time('', 'visitor', 'unsubscribe', mailbox, 1);
  const [{ address }] = await sql(`select private.addresses_of('${lead}') as address`);
  await time('', 'admin', 'reopen_mailbox', { lead, address }, 1);
  await time('', 'admin', 'revoke_candidate_link', { lead }, 1);
  await time('', 'admin', 'remove_mail');
  await time('one month', 'admin', 'count_retention', { months: 1 }, 1);
  await time('', 'admin', 'save_retention', { months: 120 });
}

/** `finish(label, isDone)` has several members pull, as their devices do, until that query gives true. */
export async function removals({ time, sql, finish }) {
  const handedOn = 'select not exists (select from private.handovers)';
  const [leaver, , , mover, former] = TEAM.sellers;
  const held = await openPeople(sql, leaver, 1_000_000);
  await time(`${held.length} open people`, 'admin', 'remove_member', { address: leaver.email }, 1);
  await time('during a handover', 'admin', 'list_team');
  await finish('handing them on', handedOn);
  const [{ astray }] = await sql(
    `select count(*)::integer as astray from form_submissions where id = any ($1) and not private.is_spam(form_submissions)
     and coalesce(work ->> 'owner_id', '') not in (select id::text from private.owners)`,
    [held],
  );
  if (astray > 0) throw new Error(`${astray} people were left with no seller.`);
  const unsent = { account: leaver.id, leads: held.slice(0, 100) };
  await time('100 leads', 'visitor', 'report_unsent', unsent, 1);

  const moved = { address: mover.email, is_away: false, own_states: [], heirs: [TEAM.admin.id] };
  await time('to marketing', 'admin', 'save_member', { ...moved, member_role: 'marketing' }, 1);
  await finish('handing them on', handedOn);

  const others = await sql(
    'select user_id as id from admins where user_id <> $1 union select id from private.destinations',
    [former.id],
  );
  const known = { known: others.map(({ id }) => id), known_at: new Date().toISOString() };
  await time('one seller', 'admin', 'repeat_removals', known, 1);
  await finish('handing them on', handedOn);
  await time("with one seller's people and another's unowned", 'admin', 'pull_queue', { skip: 0 });

  await sql(`begin; set local session_replication_role = replica;
    update form_submissions set work = work || '{"trashed": true}', deleted_at = now() - interval '31 days'
    where id in (select id from form_submissions where person_id is null limit 5000); commit`);
  await finish(
    'erasing an expired trash of 5,000',
    'select not exists (select from private.expired)',
  );

  const [{ destination }] = await sql(
    `select id as destination from private.destinations where name = 'CRM'`,
  );
  await time('with its whole log', 'admin', 'remove_destination', { destination }, 1);
  await finish(
    'deleting that log',
    `select not exists (select from private.destinations where kind = 'removed')`,
  );
}
