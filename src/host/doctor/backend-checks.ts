// Supabase's part. Each check gives what it found to be right, or throws a fault.
import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { MEDIA_BUCKET } from '../../domain/site/media-bucket';
import { Fault } from './fault';
import { type Api, PUSH_MIGRATIONS } from './find-backend';
import { answerOf, bodyOf, type Reply } from './request';

/** Those that give out leads, the team or a secret. These arguments take none of them. */
const PRIVATE_FUNCTIONS = {
  find_source: { source: randomUUID() },
  lease_deliveries: { destination: randomUUID() },
  list_destinations: {},
  list_sources: {},
  list_team: {},
  pull_changes: { after_revision: Number.MAX_SAFE_INTEGER, removed_after: 0 },
};

const SENDER_STATES = {
  never: 'It has never run',
  stopped: 'It has not run for over an hour',
  stalled: 'Deliveries have waited for it for over five minutes',
};

export function checkMigrations({ health: { migrations } }: Api, needed: string[]): string {
  if (!migrations) {
    throw new Fault(
      'The database keeps no record of them.',
      'Record those that were run by hand, with "supabase migration repair --status applied".',
    );
  }
  const missing = needed.filter((version) => !migrations.includes(version));
  if (missing.length > 0)
    throw new Fault(`The database lacks ${missing.join(', ')}.`, PUSH_MIGRATIONS);
  return `The database has all ${needed.length} that the site needs, up to ${needed.at(-1)}.`;
}

export async function checkTestLead(api: Api): Promise<string> {
  // With no tablet, fair, phone or e-mail, it joins no report and no person.
  const lead = {
    id: randomUUID(),
    form_id: 'contact',
    data: { name: 'vitrine doctor' },
    context: { test: true },
  };
  const reply = await api.call('submit_forms', { batch: JSON.stringify([lead]) });
  const receipt = v.tuple([v.object({ id: v.literal(lead.id), status: v.literal('received') })]);
  if (!bodyOf(reply, receipt)) {
    throw new Fault(
      `submit_forms() answers ${answerOf(reply)} with no receipt, so leads may be waiting on devices.`,
      reply.status === 429
        ? 'A rate limit was reached (docs/limits.md). Try again in ten minutes.'
        : "Read the database's log, and see that the role anon may call that function.",
    );
  }
  return 'It was received. It is not counted or delivered, and expires in 30 days.';
}

/** A table that row-level security guards answers with no rows. */
function isOpen(name: string, reply: Reply): boolean {
  if (reply.status < 300) return !bodyOf(reply, v.strictTuple([]));
  if ([401, 403].includes(reply.status)) return false;
  throw new Fault(
    `${name} answers ${answerOf(reply)}, which does not show whether a visitor can read it.`,
    "Read the database's log.",
  );
}

/** An empty table answers as a guarded one does, so the database also says which have lost their guard. */
export async function checkPrivacy(api: Api): Promise<string> {
  const open = new Set(api.health.open_tables);
  const leads = await api.get('/rest/v1/form_submissions?select=id&limit=1');
  if (isOpen('form_submissions', leads)) open.add('form_submissions');
  for (const [name, args] of Object.entries(PRIVATE_FUNCTIONS)) {
    if (isOpen(`${name}()`, await api.call(name, args))) open.add(`${name}()`);
  }
  if (open.size > 0) {
    throw new Fault(
      `Anyone can read ${[...open].join(', ')}.`,
      "Put back the migrations' row-level security, policies and grants, and see that the site's key is not a secret one.",
    );
  }
  return 'Leads, the team, the history and destinations are closed to visitors.';
}

export async function checkSignUp(api: Api): Promise<string> {
  const reply = await api.get('/auth/v1/settings');
  const auth = bodyOf(
    reply,
    v.object({ mailer_autoconfirm: v.boolean(), disable_signup: v.boolean() }),
  );
  if (!auth) {
    throw new Fault(
      `Auth answers ${answerOf(reply)}, so nobody can sign in.`,
      'See that it is running, and that /auth/v1 reaches it.',
    );
  }
  if (auth.mailer_autoconfirm) {
    throw new Fault(
      "Addresses are not confirmed, so a stranger could sign up under a member's.",
      'Under Authentication, turn on "Confirm email".',
    );
  }
  if (auth.disable_signup) {
    throw new Fault(
      'It is off, so nobody who is invited can make an account.',
      'Under Authentication, turn on "Allow new users to sign up".',
    );
  }
  return 'It is on, and an address must be confirmed.';
}

export async function checkStorage(api: Api): Promise<string> {
  const { media_is_public: isPublic } = api.health;
  if (isPublic === null) {
    throw new Fault(
      `There is no "${MEDIA_BUCKET}" bucket.`,
      'Create it, public, for WebP, JPEG, PNG and PDF of up to 25 MB.',
    );
  }
  if (!isPublic) {
    throw new Fault(
      `The "${MEDIA_BUCKET}" bucket is private, so visitors see no uploaded picture.`,
      'Make it public.',
    );
  }
  const reply = await api.get(`/storage/v1/object/public/${MEDIA_BUCKET}/${randomUUID()}.png`);
  // Storage answers 400 to most things, with the real status in the body.
  if (!bodyOf(reply, v.object({ statusCode: v.picklist(['404', 404]) }))) {
    throw new Fault(
      `A request for a picture got ${answerOf(reply)}, and not Storage's own "not found".`,
      'See that Storage is running, and that /storage/v1 reaches it.',
    );
  }
  return `It answers, and the "${MEDIA_BUCKET}" bucket is public.`;
}

/** A private bucket is still open to visitors if a policy lets them in, so it is also asked for its files. */
export async function checkCofBucket(api: Api): Promise<string> {
  const { cof_is_public: isPublic } = api.health;
  if (isPublic === undefined)
    throw new Fault('The database does not say whether its bucket is private.', PUSH_MIGRATIONS);
  if (isPublic === null) {
    throw new Fault(
      'There is no "cof" bucket, so no COF can be uploaded or delivered.',
      'Create it, private, for PDFs of up to 25 MB, and put its files back from a backup.',
    );
  }
  if (isPublic) {
    throw new Fault(
      'The "cof" bucket is public, so anyone with a file\'s address can read the COF.',
      'Under Storage, edit the bucket and turn "Public bucket" off.',
    );
  }
  const listed = await api.post('/storage/v1/object/list/cof', { prefix: '', limit: 1 });
  if (bodyOf(listed, v.array(v.unknown()))?.length) {
    throw new Fault(
      'Anyone can list and read the files of the "cof" bucket.',
      'Under Storage, Policies, delete the policy that lets visitors read it.',
    );
  }
  return 'The "cof" bucket is private.';
}

export function checkSender({ health: { sender }, isEmbedded }: Api): string {
  if (sender === 'running') return 'It has run lately.';
  throw new Fault(
    `${SENDER_STATES[sender]}, so the server is sending no webhook or alert.`,
    isEmbedded
      ? 'Read the server\'s output for lines that start with "Sender:", and restart it.'
      : 'Deploy the "deliver" function and run supabase/wake-sender.sql. If both are done, read the function\'s log.',
  );
}
