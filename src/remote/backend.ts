import * as v from 'valibot';
import { deployment } from '@/deployment';
import type { OutgoingLead } from '@/domain/capture/lead';
import { isJsonObject, storableJson } from '@/domain/formats/json';
import { MEDIA_BUCKET } from '@/domain/site/media-bucket';
import type { ActionRequest } from '@/domain/sync/action';
import { type Failure, SyncError } from '@/domain/sync/failure';
import {
  type ChangesReply,
  changesReply,
  type ActionsReply,
  actionsReply,
  type CopyReply,
  copyReply,
  type QueueReply,
  queueReply,
  type Receipt,
  receiptsReply,
  type SiteReply,
  siteReply,
} from './replies';
import type { Database } from './schema';
import { type Fetch, parseJson, type Reply, send } from './transport';
import { postWebhook } from './webhook';

/** A file is far larger than anything else sent, and cannot be split. It gets time for a link of 250 kbit/s. */
const uploadDeadlineMs = (bytes: number): number => Math.max(60_000, bytes / 31);

/** Everything that the sync engine asks of the network. Each call throws a `SyncError` on failure. */
export interface Backend {
  /** Made without the admin's session, so that an expired token can never hold up a lead. */
  submit(items: OutgoingLead[]): Promise<Receipt[]>;
  postWebhook(url: string, body: object): Promise<void>;
  /** With a member's token, it also gives what is hidden. */
  pullSite(known: string, token?: string): Promise<SiteReply>;
  pushActions(token: string, actions: ActionRequest[]): Promise<ActionsReply>;
  pullChanges(token: string, from: Functions['pull_changes']['Args']): Promise<ChangesReply>;
  pullQueue(token: string, from: Functions['pull_queue']['Args']): Promise<QueueReply>;
  repeatRemovals(token: string, known: string[], knownAt: string): Promise<number>;
  checkCopy(asked: {
    known?: string;
    leads?: string[];
    account?: string | null;
  }): Promise<CopyReply>;
  /** Tells the team which people a removed member's unsent work was about. It needs no session. */
  reportUnsent(account: string, leads: string[]): Promise<unknown>;
  putPicture(token: string, path: string, bytes: ArrayBuffer, type: string): Promise<void>;
  /** Deletes the uploads that nothing has named for 30 days. */
  removeExpiredPictures(token: string): Promise<void>;
}

interface Connection {
  url: string;
  key: string;
  fetcher: Fetch;
}

type Functions = Database['public']['Functions'];

/** Storage gives a bad token and a policy's refusal one status, so only its words tell them apart. */
const BAD_TOKEN = /\bjw[st]\b|"exp" claim|signature/i;

function refusal({ status, text }: Reply, signedIn: boolean): Failure {
  const body = parseJson(text);
  const { code, message, statusCode } = isJsonObject(body) ? body : {};
  if (code === 'PGRST202' || code === 'PGRST205') return { kind: 'schema' };
  // Only this exact message makes a device drop its leads, because a proxy can answer 403 too.
  if (message === 'not_admin') return { kind: 'notAdmin' };
  if (signedIn && typeof message === 'string') {
    const byStorage = statusCode !== undefined && BAD_TOKEN.test(message);
    if (status === 401 || code === '42501' || byStorage) return { kind: 'signedOut' };
  }
  return {
    kind: 'status',
    // Storage answers 400 to most things, with the real status in the body.
    status: Number(statusCode) || status,
    message: typeof message === 'string' ? message : undefined,
  };
}

/**
 * The engine speaks Supabase's HTTP API itself. supabase-js would put a second copy of itself in
 * each worker, retry and refresh on its own, and report some failures as successes.
 */
export function createBackend({ url, key, fetcher }: Connection): Backend {
  async function request<Shape>(
    path: string,
    init: { method: string; body: BodyInit; headers?: Record<string, string>; deadlineMs?: number },
    shape: v.GenericSchema<unknown, Shape>,
    token?: string,
  ): Promise<Shape> {
    const { method, body, deadlineMs } = init;
    const headers = {
      'Content-Type': 'application/json',
      apikey: key,
      ...(token && { Authorization: `Bearer ${token}` }),
      ...init.headers,
    };
    const reply = await send(fetcher, `${url}${path}`, { method, headers, body }, deadlineMs);
    if (!reply.ok) throw new SyncError(refusal(reply, token !== undefined));
    const parsed = v.safeParse(shape, parseJson(reply.text));
    if (!parsed.success) throw new SyncError({ kind: 'reply' });
    return parsed.output;
  }

  const call = <Name extends keyof Functions, Shape>(
    name: Name,
    args: Functions[Name]['Args'],
    shape: v.GenericSchema<unknown, Shape>,
    token?: string,
  ): Promise<Shape> =>
    request(`/rest/v1/rpc/${name}`, { method: 'POST', body: JSON.stringify(args) }, shape, token);

  const objects = `/storage/v1/object/${MEDIA_BUCKET}`;

  return {
    submit: (items) => call('submit_forms', { batch: storableJson(items) }, receiptsReply),
    postWebhook: (address, body) => postWebhook(address, body, fetcher),
    pullSite: (known, token) => call('pull_site', { known }, siteReply, token),
    pushActions: (token, actions) =>
      call('push_actions', { batch: storableJson(actions) }, actionsReply, token),
    pullChanges: (token, from) => call('pull_changes', from, changesReply, token),
    pullQueue: (token, from) => call('pull_queue', from, queueReply, token),
    repeatRemovals: (token, known, known_at) =>
      call('repeat_removals', { known, known_at }, v.number(), token),
    checkCopy: ({ known = '', leads = [], account = null }) =>
      call('check_copy', { known, leads, account }, copyReply),
    reportUnsent: (account, leads) => call('report_unsent', { account, leads }, v.unknown()),
    async putPicture(token, path, bytes, type) {
      // Upsert makes a repeat harmless, and a path never gets other bytes, so caches may keep it.
      const headers = {
        'Content-Type': type,
        'x-upsert': 'true',
        'cache-control': 'max-age=31536000',
      };
      const init = {
        method: 'POST',
        body: bytes,
        headers,
        deadlineMs: uploadDeadlineMs(bytes.byteLength),
      };
      await request(`${objects}/${path}`, init, v.object({ Key: v.string() }), token);
    },
    async removeExpiredPictures(token) {
      const prefixes = await call('expired_uploads', {}, v.array(v.string()), token);
      if (prefixes.length === 0) return;
      const body = JSON.stringify({ prefixes });
      await request(objects, { method: 'DELETE', body }, v.array(v.unknown()), token);
    },
  };
}

/** The backend that this site is pointed at. */
export function deployedBackend(): Backend {
  return createBackend({
    url: deployment.supabaseUrl,
    key: deployment.supabaseKey,
    fetcher: fetch,
  });
}
